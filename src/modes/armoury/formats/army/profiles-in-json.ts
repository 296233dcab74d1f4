import { isRecord } from "../../../../formats/checked";
import { readJson } from "../../../../formats/json";
import { read, refused } from "../../../../formats/reading";
import type { Steps } from "../../../../formats/steps";
import { ARMY_ROOTS, type ArmyRoot } from "./army-root";
import type { Profile } from "./profile-text";

const STEP_VALUES = 2000;
/** Only for the progress bar, which has no better measure. */
const CHARACTERS_A_VALUE = 100;

const textOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

const recordsIn = (list: unknown): Record<string, unknown>[] =>
  Array.isArray(list) ? list.filter(isRecord) : [];

/** New Recruit's JSON. It reports every object that has `characteristics`, at any depth, in the file's order. */
export function* profilesInJson(text: string, report: (profile: Profile) => void): Steps<ArmyRoot> {
  const json = readJson(text);
  if (!json.ok) return json;
  const file = isRecord(json.value) ? json.value : {};
  const kind = ARMY_ROOTS.find((key) => isRecord(file[key]));
  const root = kind && file[kind];
  if (!kind || !isRecord(root)) return refused("It is JSON, but no roster, catalogue, game system or deck.");

  const waiting: object[] = [root];
  for (let seen = 0, value = waiting.pop(); value; seen++, value = waiting.pop()) {
    if (seen % STEP_VALUES === 0) yield Math.min(1, (seen * CHARACTERS_A_VALUE) / text.length);
    if (isRecord(value) && Array.isArray(value.characteristics))
      report({
        name: textOf(value.name),
        typeName: textOf(value.typeName),
        characteristics: recordsIn(value.characteristics).map((cell) => [
          textOf(cell.name),
          textOf(cell.$text ?? cell.value),
        ]),
      });
    for (const child of Object.values(value).reverse())
      if (child && typeof child === "object") waiting.push(child);
  }
  return read({ kind, links: recordsIn(root.catalogueLinks).map(({ name }) => textOf(name)) });
}
