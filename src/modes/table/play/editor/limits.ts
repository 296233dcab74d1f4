import { MOST_GAP_INCHES } from "../../../../table/formation";
import type { Lengths } from "../../../../table/lengths";
import { TABLE_LIMITS } from "../../../../table/table";
import type { EditRefusal, Range } from "./state";

export const lengthRange = (least: number, most: number): Range => ({ least, most, isLength: true });

export const RANGES = {
  side: lengthRange(TABLE_LIMITS.minSide, TABLE_LIMITS.maxSide),
  pieceSide: lengthRange(0.1, TABLE_LIMITS.maxSide),
  pieceHeight: lengthRange(0, 48),
  baseMm: { least: 5, most: 500 },
  count: { least: 1, most: TABLE_LIMITS.models },
  gap: lengthRange(0, MOST_GAP_INCHES),
} as const satisfies Record<string, Range>;

type Check = readonly [what: string, value: number | undefined, range: Range];

/** The first value that is given and lies outside its range. */
export function outOfRange(...checks: readonly Check[]): EditRefusal | null {
  for (const [what, value, range] of checks) {
    if (value !== undefined && !(value >= range.least && value <= range.most))
      return { code: "outOfRange", what, range };
  }
  return null;
}

export function describeEditRefusal(refusal: EditRefusal, lengths: Lengths): string {
  const figure = (value: number): string => value.toLocaleString("en");
  switch (refusal.code) {
    case "tooManyModels":
      return `A table holds at most ${figure(TABLE_LIMITS.models)} models.`;
    case "tooManyPieces":
      return `A table holds at most ${figure(TABLE_LIMITS.pieces)} terrain pieces.`;
    case "doesNotFit":
      return `${refusal.unit} would not fit on the table.`;
    case "outOfRange": {
      const { least, most, isLength } = refusal.range;
      return `${refusal.what} must be from ${[least, most].map(isLength ? lengths.size : figure).join(" to ")}.`;
    }
  }
}
