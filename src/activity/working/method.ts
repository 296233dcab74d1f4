import type { Lengths } from "../../table/lengths";
import type { TableSize } from "../../table/table";
import type { DepthAxis, Sum } from "./sum";

/** The ways in which good players guess, in the order that the course teaches them. */
export const METHOD_NAMES = {
  halves: "Halves and feet",
  depth: "Depth",
  diagonal: "The diagonal",
  bases: "Bases as rulers",
  measured: "What has been measured",
  fall: "The fall of shot",
} as const;

export type Method = keyof typeof METHOD_NAMES;

export type Advice = { readonly method: Method; readonly sentence: string };

const nearestOf = <Row extends { readonly share: number }>(rows: readonly Row[], share: number): Row =>
  rows.reduce((best, row) => (Math.abs(row.share - share) < Math.abs(best.share - share) ? row : best));

const SHARES = [
  { share: 1 / 8, words: "an eighth" },
  { share: 1 / 6, words: "a sixth" },
  { share: 1 / 4, words: "a quarter" },
  { share: 1 / 3, words: "a third" },
  { share: 3 / 8, words: "three eighths" },
  { share: 1 / 2, words: "half" },
  { share: 5 / 8, words: "five eighths" },
  { share: 2 / 3, words: "two thirds" },
  { share: 3 / 4, words: "three quarters" },
  { share: 5 / 6, words: "five sixths" },
  { share: 1, words: "all" },
];

/** A figure as a player would say it: to the nearest whole inch or centimetre. */
export const roughly = (inches: number, lengths: Lengths): string => lengths.distance(inches, 0);

/** "a little over a third of the table's 72″, which is 24″" */
export function shareOfSide(inches: number, side: number, lengths: Lengths): string {
  const { share, words } = nearestOf(SHARES, inches / side);
  const off = inches / (share * side) - 1;
  const how =
    Math.abs(off) < 0.03
      ? "about"
      : `${Math.abs(off) < 0.12 ? "a little " : ""}${off > 0 ? "over" : "under"}`;
  const comes = share < 1 ? ` (${roughly(share * side, lengths)})` : "";
  return `${how} ${words}${comes} of the table's ${lengths.size(side)}`;
}

/** The diagonal without a square root: by the shorter leg's share of the longer, what to add to the longer. */
export const DIAGONALS = [
  { share: 1 / 4, shorter: "a quarter of the longer", add: 0, addWords: "next to nothing" },
  { share: 1 / 2, shorter: "half the longer", add: 1 / 8, addWords: "an eighth" },
  { share: 3 / 4, shorter: "three quarters of the longer", add: 1 / 4, addWords: "a quarter" },
  { share: 1, shorter: "the same as the longer", add: 2 / 5, addWords: "two fifths" },
] as const;

/** This far from a row's share, its figure is some 3% out. */
const BETWEEN_ROWS = 0.06;
const UNDER = { side: "nearly", sum: ", less a little" };
const OVER = { side: "just over", sum: ", and a little more" };

export function diagonalWords({ across, deep }: Pick<Sum, "across" | "deep">, lengths: Lengths): string {
  const longer = Math.max(across, deep);
  const actual = Math.min(across, deep) / longer;
  const { share, shorter, add, addWords } = nearestOf(DIAGONALS, actual);
  const off = Math.abs(actual - share) < BETWEEN_ROWS || add === 0 ? null : actual < share ? UNDER : OVER;
  // On a short shot, rounding twice to whole figures would cost more than the rule does.
  const step = longer * lengths.perInch < 20 ? 0.5 : 1;
  const whole = Math.round((longer * lengths.perInch) / step) * step;
  const extra = Math.round((whole * add) / step) * step;
  const sum = extra > 0 ? `: ${whole} + ${extra} = ${whole + extra}${lengths.mark}` : "";
  return `The shorter side is ${off?.side ?? "about"} ${shorter}, so add ${addWords}${sum}${off?.sum ?? ""}.`;
}

/** More bases than this cannot be counted off by eye. */
const MOST_BASES = 10;
/** Below this share of the longer leg, the shorter adds under 7%. */
const NEARLY_STRAIGHT = 3 / 8;

/** The method that suits a shot, from its geometry alone. `baseInches` is the width of the target's base. */
export function adviceFor(
  sum: Sum,
  size: TableSize,
  lengths: Lengths,
  axis: DepthAxis = "y",
  baseInches?: number,
): Advice {
  const { across, deep, distance } = sum;
  const count = baseInches ? Math.round(distance / baseInches) : 0;
  if (baseInches && count >= 2 && count <= MOST_BASES && distance <= lengths.square) {
    const sentence = `This is close enough to count. The target's base is ${lengths.distance(baseInches)} wide, and about ${count} of them would reach.`;
    return { method: "bases", sentence };
  }
  if (Math.min(across, deep) > NEARLY_STRAIGHT * Math.max(across, deep))
    return { method: "diagonal", sentence: diagonalWords(sum, lengths) };
  const [width, depth] = axis === "y" ? [size.width, size.depth] : [size.depth, size.width];
  if (across >= deep)
    return { method: "halves", sentence: `It runs mostly across, ${shareOfSide(across, width, lengths)}.` };
  return {
    method: "depth",
    sentence: `It runs mostly in depth, ${shareOfSide(deep, depth, lengths)}. Far ground looks shallower than it is.`,
  };
}
