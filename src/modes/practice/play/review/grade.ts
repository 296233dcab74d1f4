import { DRILL_LIST } from "../../../../coach/drill-list";
import type { RecordedRound, RecordedShot } from "../../../../coach/record";
import { scoreOf } from "../../../../coach/shot";
import { counted } from "../../../../formats/words";
import { fitToTotal } from "../progress/sealed";
import { isRangedIn, isRightCall } from "../round/verdicts";

// The thresholds are our own, and rest on no other player's results (docs/grades.md).
export const GRADES = ["Recruit", "Gunner", "Bombardier", "Gun Captain", "Master Gunner"] as const;

const VERDICTS = [
  "A round to learn from",
  "A fair round",
  "A good round",
  "A very good round",
  "A superb round",
];

export const FEWEST_GRADED = 5;
const RATED_ROUND = 10;

/** How one kind of round is judged. A higher value is always the better one. */
type Scale = {
  valueOf(shots: readonly RecordedShot[]): number;
  /** What each grade above the first takes. */
  needs(shots: number): number[];
  /** A value on its own, and as a threshold. */
  figure(value: number, shots: number): string;
  least(value: number): string;
};

export const totalScore = (shots: readonly RecordedShot[]): number =>
  shots.reduce((sum, shot) => sum + scoreOf(shot), 0);

const SCALES = {
  score: {
    valueOf: totalScore,
    needs: (shots) => [60, 70, 80, 90].map((average) => average * shots),
    figure: (value, shots) => `${value.toLocaleString("en")} of ${(100 * shots).toLocaleString("en")}`,
    least: (value) => `${value.toLocaleString("en")} points`,
  },
  // A tossed coin gets half of them right.
  calls: {
    valueOf: (shots) => shots.filter(isRightCall).length,
    needs: (shots) => [7, 8, 9, 10].map((tenths) => Math.ceil((tenths * shots) / 10)),
    figure: (value, shots) => `${value} of ${shots} right`,
    least: (value) => `${value} right`,
  },
  ranging: {
    valueOf: (shots) => (shots.some(isRangedIn) ? -shots.length : Number.NEGATIVE_INFINITY),
    needs: () => [-6, -4, -3, -2],
    figure: (value) => (Number.isFinite(value) ? `Ranged in ${counted(-value, "shot")}` : "Range not found"),
    least: (value) => counted(-value, "shot"),
  },
} satisfies Record<string, Scale>;

export type Result = { readonly kind: keyof typeof SCALES; readonly value: number; readonly shots: number };

/** A round has none while it is under way, if it is too short to judge, or if one would give a sealed shot away. */
export function resultOf({ drill, shots, sealedTotals }: RecordedRound): Result | null {
  const { calls, feeds } = DRILL_LIST[drill];
  const kind = calls ? "calls" : drill === "ranging-in" ? "ranging" : "score";
  const fewest = kind === "ranging" ? 1 : feeds === "rated" ? RATED_ROUND : FEWEST_GRADED;
  if (shots.length < fewest || sealedTotals || shots.some(({ withheld }) => withheld)) return null;
  if (!calls && fitToTotal(shots).length < shots.length) return null;
  return { kind, value: SCALES[kind].valueOf(shots), shots: shots.length };
}

export const resultWording = ({ kind, value, shots }: Result): string =>
  (SCALES[kind] as Scale).figure(value, shots);

export type Grade = {
  /** Its place in `GRADES`. */
  readonly level: number;
  readonly name: string;
  readonly verdict: string;
  readonly result: string;
  /** What this grade takes, and what the next one would. */
  readonly threshold: string;
  readonly ladder: readonly { readonly name: string; readonly least: string }[];
};

export function gradeOf(result: Result): Grade {
  const { kind, value, shots } = result;
  const scale: Scale = SCALES[kind];
  const needs = scale.needs(shots);
  const level = needs.filter((least) => value >= least).length;
  const ladder = GRADES.map((name, at) => {
    const least = needs[at - 1];
    return { name, least: least === undefined ? "" : scale.least(least) };
  });
  const [own, next] = [ladder[level], ladder[level + 1]];
  const more = kind === "ranging" ? " or fewer" : " or more";
  const gap = kind === "ranging" ? "" : `, just ${(needs[level] ?? value) - value} more`;
  const isNear = (needs[level] ?? value) - value <= (kind === "score" ? 5 * shots : 1);
  return {
    level,
    name: own?.name ?? "",
    verdict: VERDICTS[level] ?? "",
    result: resultWording(result),
    threshold: [
      own?.least && `${own.name} takes ${own.least}${kind === "calls" && !next ? "" : more}.`,
      next ? `${next.name} takes ${next.least}${isNear ? gap : ""}.` : "There is no higher grade.",
    ]
      .filter(Boolean)
      .join(" "),
    ladder,
  };
}
