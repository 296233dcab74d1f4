import { type Reading, read, refused } from "../../../formats/reading";
import { type Hex, type HexGrid, hexIsOnTable, hexLabel, parseHexLabel } from "../../../table/hexes";

/** The ways out of a hex, in the order of `neighbours`, as the player at the near edge sees them. */
export const HEX_DIRECTIONS = ["Far", "Far right", "Near right", "Near", "Near left", "Far left"] as const;

export function readHex(grid: HexGrid, typed: string): Reading<Hex> {
  const hex = parseHexLabel(typed.normalize("NFKC"));
  if (!hex) return refused("Name a hex by its column and row, such as F7.");
  return hexIsOnTable(grid, hex) ? read(hex) : refused(`${hexLabel(hex)} is off the table.`);
}

export type Nudge = "left" | "right" | "far" | "near";

/** One column or one row on, by the labels. At the table's edge it stays where it is. */
export function nudged(grid: HexGrid, hex: Hex, nudge: Nudge): Hex {
  const column = hex[0] + Number(nudge === "right") - Number(nudge === "left");
  const row = hex[1] + Math.floor(hex[0] / 2) + Number(nudge === "near") - Number(nudge === "far");
  const inRow = (wanted: number): Hex => [column, wanted - Math.floor(column / 2)];
  // Every other column is one hex shorter.
  const choices = column === hex[0] ? [inRow(row)] : [inRow(row), inRow(row - 1)];
  return choices.find((choice) => hexIsOnTable(grid, choice)) ?? hex;
}
