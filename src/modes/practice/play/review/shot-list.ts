import type { RecordedRound, RecordedShot } from "../../../../coach/record";
import { scoreOf } from "../../../../coach/shot";
import { type Reading, read, refused } from "../../../../formats/reading";
import type { Lengths } from "../../../../table/lengths";
import { missWording } from "../progress/miss-wording";
import type { DrillRules } from "../round/drill-rules";
import { roundAt } from "../round/reopen";
import { callFigures, isInReach, isRightCall } from "../round/verdicts";

/** All that a review needs of a drill. */
export type ReviewRules = Pick<DrillRules, "calls" | "oneTable" | "again">;

/** Why none of a round's shots may be shown. On one table, any of them would give a hidden one away. */
function whyClosed({ shots }: RecordedRound, { oneTable }: ReviewRules): string | null {
  if (!oneTable) return null;
  if (shots.some(({ sealed }) => sealed))
    return "This round has a sealed shot on the same table, so it stays sealed.";
  return shots.some(({ withheld }) => withheld)
    ? "This round is on one table, so it reopens once it has ended."
    : null;
}

/** The shots whose distances the player may see. */
export const shownIn = (round: RecordedRound, rules: ReviewRules): RecordedShot[] =>
  whyClosed(round, rules) ? [] : round.shots.filter((shot) => !shot.sealed && !shot.withheld);

export function shotToReopen(
  round: RecordedRound,
  rules: ReviewRules,
  number: number,
): Reading<RecordedShot> {
  const shot = round.shots.find((one) => one.number === number);
  if (!shot) return refused("That shot is not in this browser's record.");
  const saved = roundAt(round, shot);
  if (!saved.ok) return saved;
  const closed = whyClosed(round, rules);
  return closed ? refused(closed) : read(shot);
}

/** A shot that may be shown, as the score card has it. */
export type ShotMark = {
  readonly number: number;
  readonly mark: string;
  readonly lean: string;
  /** From 0 to 1. */
  readonly merit: number;
  readonly reopens: boolean;
};

export const marksOf = (round: RecordedRound, rules: ReviewRules, lengths: Lengths): ShotMark[] =>
  shownIn(round, rules).map((shot) => {
    const known = { number: shot.number, reopens: roundAt(round, shot).ok };
    if (!shot.call)
      return {
        ...known,
        mark: String(scoreOf(shot)),
        lean: lengths.miss(shot.guess, shot.distance),
        merit: scoreOf(shot) / 100,
      };
    const isRight = isRightCall(shot);
    return { ...known, mark: isRight ? "✓" : "✗", lean: isRight ? "right" : "wrong", merit: Number(isRight) };
  });

/** A row of headings, and a row for each shot that may be shown. Empty when none may. */
export function rowsOf(round: RecordedRound, rules: ReviewRules, lengths: Lengths): string[][] {
  const { calls } = rules;
  const shown = shownIn(round, rules);
  if (shown.length === 0) return [];
  if (calls) {
    const row = (shot: RecordedShot): string[] => [
      String(shot.number),
      callFigures(shot, lengths).reach,
      `${callFigures(shot, lengths).distance}, ${isInReach(shot) ? "in" : "out"}`,
      calls.made[shot.call ?? "out"],
      isRightCall(shot) ? "✓ Right" : "✗ Wrong",
    ];
    return [["Shot", "Reach", calls.heading, "You", "Call"], ...shown.map(row)];
  }
  const row = (shot: RecordedShot): string[] => [
    String(shot.number),
    lengths.distance(shot.guess),
    lengths.distance(shot.distance),
    missWording(shot, lengths),
    String(scoreOf(shot)),
  ];
  return [["Shot", "Guess", "True", "Miss", "Score"], ...shown.map(row)];
}
