import * as z from "zod/mini";
import { TABLE_LIMITS } from "../table/table";
import { isRecord, problemAt } from "./checked";
import { quoted, type Reading, read } from "./reading";

type Schema = z.core.$ZodType;
type Path = readonly PropertyKey[];
type Typo = { readonly path: Path; readonly key: string; readonly meant: string };

const isOptional = (schema: Schema | undefined): schema is z.ZodMiniOptional | z.ZodMiniDefault =>
  schema instanceof z.ZodMiniOptional || schema instanceof z.ZodMiniDefault;

/** The schema that first meets the file's value. */
function unwrapped(schema: Schema): Schema {
  if (isOptional(schema)) return unwrapped(schema.def.innerType);
  return schema instanceof z.ZodMiniPipe ? unwrapped(schema.def.in) : schema;
}

/** Optional, and with no meaning of its own for null. */
const mayBeLeftOut = (field: Schema | undefined): boolean =>
  isOptional(field) && !(unwrapped(field) instanceof z.ZodMiniNullable);

/** Shorter keys are too like one another for a guess at which was meant. */
const SHORTEST_KEY = 4;

/** The same but for letter case and, past the first letter, one letter wrong, lost, added or swapped with the next. */
function misspells(typed: string, key: string): boolean {
  const [a, b] = [typed.trim().toLowerCase(), key.toLowerCase()];
  if (a === b) return true;
  if (b.length < SHORTEST_KEY || a[0] !== b[0]) return false;
  let at = 0;
  while (a[at] === b[at]) at += 1;
  const restAgrees = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restAgrees(2, 2);
  return swapped || restAgrees(1, 1) || restAgrees(1, 0) || restAgrees(0, 1);
}

/** A longer list is past every limit, and is left for the schema to refuse quickly. */
const LONGEST_LIST = TABLE_LIMITS.models;

function tidied(outer: Schema, value: unknown, path: Path, typos: Typo[]): unknown {
  const schema = unwrapped(outer);
  if (schema instanceof z.ZodMiniArray && Array.isArray(value) && value.length <= LONGEST_LIST)
    return value.map((item, index) => tidied(schema.def.element, item, [...path, index], typos));
  if (!(schema instanceof z.ZodMiniObject) || !isRecord(value)) return value;
  const fields = new Map<string, Schema>(Object.entries(schema.shape));
  const absent = [...fields.keys()].filter((key) => !Object.hasOwn(value, key));
  const kept: [string, unknown][] = [];
  for (const [key, given] of Object.entries(value)) {
    const field = fields.get(key);
    const meant = field ? undefined : absent.find((known) => misspells(key, known));
    if (meant && typos.length === 0) typos.push({ path, key, meant });
    if (given !== null || !mayBeLeftOut(field))
      kept.push([key, field ? tidied(field, given, [...path, key], typos) : given]);
  }
  return Object.fromEntries(kept);
}

/**
 * Allows for a file that a person or a script wrote. An optional key that is null is left out.
 * A misspelt key is refused, since the schema would pass over it and quietly use the default.
 */
export function withHandEdits(schema: Schema, value: unknown): Reading<unknown> {
  const typos: Typo[] = [];
  const tidy = tidied(schema, value, [], typos);
  const [typo] = typos;
  return typo
    ? problemAt(value, typo.path, `has the key ${quoted(typo.key)}, which should be ${quoted(typo.meant)}`)
    : read(tidy);
}
