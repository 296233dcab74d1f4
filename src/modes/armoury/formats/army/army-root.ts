export const ARMY_ROOTS = ["gameSystem", "catalogue", "roster"] as const;

/** What a file says of itself. `links` names the catalogues that it draws on. */
export type ArmyRoot = { readonly kind: (typeof ARMY_ROOTS)[number]; readonly links: readonly string[] };

const ROOT = `(?:${ARMY_ROOTS.join("|")})`;
const XML_ROOT = new RegExp(String.raw`^\s*<(?:[\w.-]+:)?${ROOT}[\s/>]`);
const JSON_ROOT = new RegExp(String.raw`^[^{]*\{[^{]*"${ROOT}"\s*:\s*\{`);
const XML_PROLOGUE = /<\?[^>]*>|<!--.*?-->|<!DOCTYPE[^>[]*(?:\[[^\]]*\])?\s*>/gs;

/** It may come after a comment or a code fence. */
export const startsAsJson = (head: string): boolean =>
  /^\s*(?:(?:\/\/|```).*\n\s*|\/\*[^*]*\*\/\s*)?(?:\[\s*)?\{\s*["}/]/.test(head.replaceAll("\r", ""));

/** Judges by a file's first lines. */
export const hasArmyRoot = (head: string): boolean =>
  (startsAsJson(head) && JSON_ROOT.test(head)) || XML_ROOT.test(head.replace(XML_PROLOGUE, ""));
