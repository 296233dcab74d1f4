import { BANDS, type BandName } from "../../../../coach/dealer/draws";
import { DRILL_LIST } from "../../../../coach/drill-list";
import { bandOf, type RecordedRound } from "../../../../coach/record";
import { SLACK_INCHES } from "../../../../table/footprint";
import type { Lengths } from "../../../../table/lengths";
import { bandWording } from "../progress/bands";
import { RANGED_IN_INCHES } from "../round/verdicts";
import { FEWEST_GRADED, type Result, resultOf, resultWording } from "./grade";

/** One thing to come back for. `isNews` marks what this round has achieved. */
export type Spur = {
  readonly label: string;
  readonly value: string;
  readonly detail: string;
  readonly isNews?: boolean;
};

/** Rounds compete with their like. An aid, or a change of band part way, leaves a round with none. */
function contestOf({ drill, shots }: RecordedRound): { key: string; band?: BandName } | null {
  const [band, ...others] = new Set(shots.map(bandOf));
  const isOrdinary = DRILL_LIST[drill].feeds === "rated";
  if (shots.some(({ aided }) => aided) || (isOrdinary && (!band || others.length > 0))) return null;
  if (isOrdinary) return { key: `${band} ${shots.length}`, band };
  return { key: drill === "ranging-in" ? drill : `${drill} ${shots.length}` };
}

/** The earlier rounds that `round` can be measured against. */
function rivalsOf(round: RecordedRound, record: readonly RecordedRound[]): RecordedRound[] {
  const key = contestOf(round)?.key;
  return record.filter(
    (other) =>
      key !== undefined &&
      other.id !== round.id &&
      other.at <= round.at &&
      contestOf(other)?.key === key &&
      resultOf(other) !== null,
  );
}

const bestOf = (rounds: readonly RecordedRound[]): Result | undefined =>
  rounds
    .flatMap((round) => resultOf(round) ?? [])
    .reduce<Result | undefined>((best, one) => (best && best.value >= one.value ? best : one), undefined);

/** The best ordinary round or Daily at the full band of ranges. */
export const bestRound = (record: readonly RecordedRound[]): Result | undefined =>
  bestOf(record.filter((round) => contestOf(round)?.band === "full"));

function bestSpur(
  round: RecordedRound,
  rivals: readonly RecordedRound[],
  label: string,
  lengths: Lengths,
): Spur {
  const [result, contest, best] = [resultOf(round), contestOf(round), bestOf(rivals)];
  if (!result || !contest || (!best && !Number.isFinite(result.value)))
    return {
      label,
      value: "Not this round",
      detail:
        result?.value === Number.NEGATIVE_INFINITY
          ? "Find the range to set one."
          : "A best takes a whole round, with no aids and one band of ranges.",
    };
  const where =
    contest.band === "full"
      ? "a round of ten"
      : contest.band
        ? bandWording(BANDS[contest.band], lengths)
        : DRILL_LIST[round.drill].name;
  const what = contest.band === "full" ? `in ${where}` : `at ${where}`;
  if (!best)
    return { label, value: resultWording(result), detail: `Your first result ${what}: the one to beat.` };
  if (result.value > best.value)
    return {
      label: `New ${label.toLowerCase()}`,
      value: resultWording(result),
      detail: `It was ${resultWording(best).toLowerCase()}.`,
      isNews: true,
    };
  const detail = result.value === best.value ? "This round equals it." : `Your best ${what}.`;
  return { label, value: resultWording(best), detail };
}

/** Round figures in each unit, easiest first. */
const MARGINS = { inches: [8, 6, 4, 3, 2, 1.5, 1, 0.5], centimetres: [20, 15, 10, 8, 5, 4, 2.5, 1] } as const;
const GOAL_SHARE = 0.8;
const NUMBERS = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const spelt = (count: number): string => NUMBERS[count] ?? String(count);

const countWithin = ({ shots }: RecordedRound, inches: number): number =>
  shots.filter(({ guess, distance }) => Math.abs(guess - distance) <= inches + SLACK_INCHES).length;

/** The widest margin that no round has met yet, so a goal stands until it is reached. */
function marginGoal(
  round: RecordedRound,
  rivals: readonly RecordedRound[],
  lengths: Lengths,
): Omit<Spur, "label"> {
  const shots = round.shots.length;
  const needed = Math.ceil(GOAL_SHARE * shots);
  const margins = MARGINS[lengths.name].map((figure) => figure / lengths.perInch);
  const metBy = (rounds: readonly RecordedRound[]): number[] =>
    margins.filter((inches) => rounds.some((one) => countWithin(one, inches) >= needed));
  const [before, now] = [metBy(rivals), metBy([round, ...rivals])];
  const goal = margins[now.length] ?? Math.min(...margins);
  const count = now.length < margins.length ? `${spelt(needed)} of ${spelt(shots)}` : `all ${spelt(shots)}`;
  const met = rivals.length > 0 && now.length > before.length ? now.at(-1) : undefined;
  return {
    value: `${count} within ${lengths.size(goal)}`,
    detail: `${met ? `Goal met: ${spelt(needed)} within ${lengths.size(met)}. ` : ""}This round had ${spelt(countWithin(round, goal))}${met ? ` within ${lengths.size(goal)}` : ""}.`,
    isNews: met !== undefined,
  };
}

function goalOf(
  round: RecordedRound,
  rivals: readonly RecordedRound[],
  lengths: Lengths,
): Omit<Spur, "label"> {
  const result = resultOf(round);
  if (!result)
    return {
      value: "earn a grade",
      detail: round.shots.some(({ sealed }) => sealed)
        ? "Finish a round with its distances revealed."
        : `Finish a round of at least ${spelt(FEWEST_GRADED)} shots.`,
    };
  if (result.kind === "score") return marginGoal(round, rivals, lengths);
  const { value } = bestOf([round, ...rivals]) ?? result;
  if (result.kind === "calls")
    return {
      value: `${spelt(Math.min(result.shots, value + 1))} of ${spelt(result.shots)} right`,
      detail: `This round had ${spelt(result.value)}.`,
    };
  const margin = `within ${lengths.size(RANGED_IN_INCHES)}`;
  return {
    value: Number.isFinite(value)
      ? `${margin} by shot ${spelt(Math.max(1, -value - 1))}`
      : `a guess ${margin}`,
    detail: "Correct by the whole distance from the smoke to the target.",
  };
}

/** `record` is oldest first. It is `isWhole` unless only its latest rounds have been read. */
export function standingOf(
  round: RecordedRound,
  record: readonly RecordedRound[],
  isWhole: boolean,
  lengths: Lengths,
): { readonly best: Spur; readonly goal: Spur } {
  const rivals = rivalsOf(round, record);
  return {
    best: bestSpur(round, rivals, isWhole ? "Personal best" : "Recent best", lengths),
    goal: { label: "Next goal", ...goalOf(round, rivals, lengths) },
  };
}
