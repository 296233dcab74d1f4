import { TABLE_LIMITS } from "../../../../table/table";
import type { EditRefusal } from "./state";

export type Range = { readonly least: number; readonly most: number };

export const RANGES = {
  side: { least: TABLE_LIMITS.minSide, most: TABLE_LIMITS.maxSide },
  pieceSide: { least: 0.1, most: TABLE_LIMITS.maxSide },
  pieceHeight: { least: 0, most: 48 },
  baseMm: { least: 5, most: 500 },
  count: { least: 1, most: TABLE_LIMITS.models },
  gap: { least: 0, most: 12 },
  skill: { least: 1, most: 6 },
} as const satisfies Record<string, Range>;

type Check = readonly [what: string, value: number | undefined, range: Range];

/** The first value that is given and lies outside its range. */
export function outOfRange(...checks: readonly Check[]): EditRefusal | null {
  for (const [what, value, range] of checks) {
    if (value !== undefined && !(value >= range.least && value <= range.most))
      return { code: "outOfRange", what, ...range };
  }
  return null;
}

export function describeEditRefusal(refusal: EditRefusal): string {
  const figure = (value: number): string => value.toLocaleString("en");
  switch (refusal.code) {
    case "tooManyModels":
      return `A table holds at most ${figure(TABLE_LIMITS.models)} models.`;
    case "tooManyPieces":
      return `A table holds at most ${figure(TABLE_LIMITS.pieces)} terrain pieces.`;
    case "noName":
      return "A unit needs a name.";
    case "nameTooLong":
      return `A name has at most ${TABLE_LIMITS.nameLength} characters.`;
    case "doesNotFit":
      return `${refusal.unit} would not fit on the table.`;
    case "outOfRange":
      return `${refusal.what} must be from ${figure(refusal.least)} to ${figure(refusal.most)}.`;
  }
}
