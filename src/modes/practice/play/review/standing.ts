import { BANDS, type BandName } from "../../../../coach/dealer/draws";
import { DRILL_LIST, type Drill } from "../../../../coach/drill-list";
import { bandOf, type RecordedRound } from "../../../../coach/record";
import { sameData } from "../../../../table/changes";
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

/** Rounds compete with their like: the same drill and length, the same band of ranges, and aids or none. */
type Contest = {
  readonly drill: Drill;
  readonly shots: number;
  readonly band?: BandName;
  readonly isAided: boolean;
};

function contestOf({ drill, shots }: RecordedRound): Contest {
  const [band, ...others] = new Set(shots.map(bandOf));
  const isOrdinary = DRILL_LIST[drill].feeds === "rated";
  return {
    drill: isOrdinary ? "round" : drill,
    shots: drill === "ranging-in" ? 0 : shots.length,
    band: isOrdinary && others.length === 0 ? band : undefined,
    isAided: shots.some(({ aided }) => aided),
  };
}

function contestWording({ drill, band, isAided }: Contest, lengths: Lengths): string {
  const ranges = band
    ? `at ${bandWording(BANDS[band], lengths)}`
    : "with your own choice of weapon or ranges";
  const where =
    drill !== "round" ? `at ${DRILL_LIST[drill].name}` : band === "full" ? "in a round of ten" : ranges;
  return isAided ? `${where}, with aids` : where;
}

const roundsIn = (contest: Contest, record: readonly RecordedRound[]): RecordedRound[] =>
  record.filter((round) => sameData(contestOf(round), contest) && resultOf(round) !== null);

const bestOf = (rounds: readonly RecordedRound[]): Result | undefined =>
  rounds
    .flatMap((round) => resultOf(round) ?? [])
    .reduce<Result | undefined>((best, one) => (best && best.value >= one.value ? best : one), undefined);

/** The best ordinary round or Daily at the full band of ranges. */
export const bestRound = (record: readonly RecordedRound[]): Result | undefined =>
  bestOf(
    record.filter(
      ({ drill, shots }) =>
        DRILL_LIST[drill].feeds === "rated" && shots.every((shot) => !shot.aided && bandOf(shot) === "full"),
    ),
  );

function bestSpur(
  round: RecordedRound,
  rivals: readonly RecordedRound[],
  label: string,
  lengths: Lengths,
): Spur {
  const [result, best] = [resultOf(round), bestOf(rivals)];
  const where = contestWording(contestOf(round), lengths);
  if (result && best && result.value > best.value) {
    const was = Number.isFinite(best.value) ? `It was ${resultWording(best).toLowerCase()}.` : "";
    return { label: `New ${label.toLowerCase()}`, value: resultWording(result), detail: was, isNews: true };
  }
  if (best) {
    const detail = result?.value === best.value ? "This round equals it." : `Your best ${where}.`;
    return { label, value: resultWording(best), detail };
  }
  return result
    ? { label, value: resultWording(result), detail: `Your first ${where}: the one to beat.` }
    : { label, value: "Not this round", detail: "It takes a round with a grade." };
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
        : `Finish a round, or ${spelt(FEWEST_GRADED)} shots of a drill.`,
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
  const rivals = roundsIn(
    contestOf(round),
    record.filter(({ id, at }) => id !== round.id && at <= round.at),
  );
  return {
    best: bestSpur(round, rivals, isWhole ? "Personal best" : "Recent best", lengths),
    goal: { label: "Next goal", ...goalOf(round, rivals, lengths) },
  };
}
