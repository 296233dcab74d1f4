import type * as z from "zod/mini";
import { quoted, type Reading, read, refused } from "./reading";
import { capitalised } from "./words";

type Path = readonly PropertyKey[];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const child = (value: unknown, key: PropertyKey): unknown =>
  typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined;

/** `units[1].models[0].x` becomes: unit 2 (“Riflemen”), model 1, x. */
export function placeOf(root: unknown, path: Path): string {
  const parts: string[] = [];
  let value = root;
  for (const key of path) {
    value = child(value, key);
    if (typeof key === "number") {
      const name = child(value, "name");
      const item = `${(parts.pop() ?? "items").replace(/s$/, "")} ${key + 1}`;
      parts.push(typeof name === "string" && name !== "" ? `${item} (${quoted(name)})` : item);
    } else parts.push(String(key));
  }
  return parts.join(", ");
}

const KINDS: Readonly<Record<string, string>> = {
  string: "text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a group of keys in { }",
};

const isQuotedNumber = (value: unknown): boolean =>
  typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value);
const UNQUOTE = "must be a number, with no quotes round it";

const count = (limit: number | bigint): string => limit.toLocaleString("en");

function causeOf(issue: z.core.$ZodIssue, value: unknown): string {
  if (value === undefined && issue.code !== "custom") return "is missing";
  const choices = (values: readonly unknown[]): string =>
    `is ${quoted(value)}, but must be one of: ${values.join(", ")}`;
  switch (issue.code) {
    case "invalid_type":
      if (issue.expected === "number" && isQuotedNumber(value)) return `is ${quoted(value)}, but ${UNQUOTE}`;
      return `is ${quoted(value)}, but must be ${KINDS[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return choices(issue.values);
    case "invalid_union":
      return "options" in issue && issue.options ? choices(issue.options) : `cannot be ${quoted(value)}`;
    case "too_big":
      if (issue.origin === "string") return `is longer than the limit of ${count(issue.maximum)} characters`;
      if (issue.origin === "array") return `has more than the limit of ${count(issue.maximum)}`;
      return `is ${quoted(value)}, above the limit of ${count(issue.maximum)}`;
    case "too_small":
      if (issue.origin === "number") {
        return `is ${quoted(value)}, but must be ${issue.inclusive ? "at least" : "above"} ${count(issue.minimum)}`;
      }
      return Number(issue.minimum) > 1 ? `needs at least ${count(issue.minimum)}` : "is empty";
    default:
      return issue.code === "custom" ? issue.message : `cannot be ${quoted(value)}`;
  }
}

export function problemAt(root: unknown, path: Path, cause: string): Reading<never> {
  return refused(`${capitalised(placeOf(root, path) || "it")} ${cause}.`);
}

/** zod overflows the stack gathering the faults of a huge list. It honours this option, but does not declare it. */
const FIRST_FAULT_ONLY: object = { abortEarly: true };

/** Checks a value against a schema, and words the first fault with its place. */
export function checked<T>(schema: z.ZodMiniType<T>, value: unknown): Reading<T> {
  const result = schema.safeParse(value, FIRST_FAULT_ONLY);
  if (result.success) return read(result.data);
  const [issue] = result.error.issues;
  if (!issue) return refused("It cannot be read.");
  return problemAt(value, issue.path, causeOf(issue, issue.path.reduce(child, value)));
}

/** Every file of ours opens with its `format` and `version`. A newer one is refused by name. */
export function checkedHeader(
  value: unknown,
  format: string,
  newest: number,
): Reading<Record<string, unknown>> {
  if (!isRecord(value) || value.format !== format) {
    const found = isRecord(value) && value.format !== undefined ? `is ${quoted(value.format)}` : "is missing";
    return refused(
      `It is not a Fall of Shot ${format.split("/")[1]} file: its format ${found}, and should be “${format}”.`,
    );
  }
  const { version } = value;
  if (isQuotedNumber(version)) return refused(`Its version is ${quoted(version)}, but ${UNQUOTE}.`);
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    return refused(
      `Its version ${version === undefined ? "is missing" : `is ${quoted(version)}`}, and should be ${newest}.`,
    );
  }
  if (version > newest) {
    return refused(
      `It was made by a newer Fall of Shot (version ${version}; this one reads up to ${newest}).`,
    );
  }
  return read(value);
}
