import type { ShotState } from "../../../../activity/shot/state";
import { DRILL_LIST } from "../../../../coach/drill-list";
import type { RecordedRound, RecordedShot } from "../../../../coach/record";
import { CLOSE_INCHES, scoreOf } from "../../../../coach/shot";
import { totalsOf } from "../../../../coach/totals";
import { counted, sentences } from "../../../../formats/words";
import type { Lengths } from "../../../../table/lengths";
import { guessesIn } from "../progress/coaching";
import { percent } from "../progress/miss-wording";
import type { Plot } from "../progress/plot";
import { guessPlot } from "../progress/plots";
import { fitToTotal } from "../progress/sealed";
import { dateOfDaily } from "../round/dealing";
import { missesIn } from "../round/misses";
import { isRightCall } from "../round/verdicts";
import { type Grade, gradeOf, resultOf, totalScore } from "./grade";
import { marksOf, type ReviewRules, rowsOf, type ShotMark, shownIn } from "./shot-list";

/** A round that has just ended, or one from the record, which has no `shot`. */
export type Played = {
  readonly saved: RecordedRound;
  readonly rules: ReviewRules;
  readonly isReplay?: boolean;
  readonly shot?: Pick<ShotState, "log">;
};

export type Figure = { readonly value: string; readonly label: string };

export type Summary = {
  readonly title: string;
  readonly note: string;
  readonly grade: Grade | null;
  readonly marks: readonly ShotMark[];
  readonly figures: readonly Figure[];
  readonly rows: readonly (readonly string[])[];
  readonly plot: Plot | null;
  /** What Retry my misses would deal the like of. */
  readonly misses: readonly RecordedShot[];
  /** A Daily's result, to paste to others. */
  readonly boast: string | null;
  /** A challenge's first attempt, to send back. */
  readonly challenge?: { readonly seed: string; readonly score: string } | undefined;
  readonly next: string;
  /** A replay would measure the same shots, so a round with a sealed one has none. */
  readonly mayReplay: boolean;
};

/** On one table, the total of the other shots would tell of a sealed one too. */
function totalledIn({ saved, rules }: Played): readonly RecordedShot[] {
  const totalled = fitToTotal(guessesIn([saved]));
  return rules.oneTable && totalled.length < saved.shots.length ? [] : totalled;
}

function figuresOf(played: Played, lengths: Lengths): Figure[] {
  const { saved, shot, rules } = played;
  const called = saved.shots.filter(({ withheld }) => !withheld);
  if (rules.calls && called.length > 0)
    return [{ value: `${called.filter(isRightCall).length} of ${called.length}`, label: "Right calls" }];
  const shots = totalledIn(played);
  if (shots.length === 0) return [];
  const { medianMiss, medianMissInches, closeShare } = totalsOf(shots);
  const miss = {
    value: `${lengths.distance(medianMissInches)} (${percent(medianMiss)})`,
    label: "Median miss",
  };
  if (saved.drill === "ranging-in") return [miss];
  const figures = [
    { value: String(totalScore(shots)), label: `Score, out of ${(100 * shots.length).toLocaleString("en")}` },
    miss,
    { value: percent(100 * closeShare), label: `Within ${lengths.size(CLOSE_INCHES)}` },
  ];
  if (saved.drill !== "battle" || !shot) return figures;
  const removed = shot.log.reduce((sum, entry) => sum + entry.removed, 0);
  return [...figures, { value: String(removed), label: "Models removed (not scored)" }];
}

function noteOn(played: Played, shown: number): string {
  const { saved, isReplay, rules } = played;
  const { shots } = saved;
  const rated = shots.filter((shot) => shot.rated).length;
  const aided = shots.filter((shot) => shot.aided).length;
  const [hidden, totalled] = [shots.length - shown, totalledIn(played).length];
  if (isReplay) return "A replay is not recorded: your first attempt counts.";
  if (shots.length === 0) return "This round was played on another device, which kept only its totals.";
  if (shots.some(({ withheld }) => withheld)) return "This round is still under way.";
  return sentences(
    `${counted(shots.length, "shot")}, ${rated === shots.length ? "all" : rated || "none"} rated${aided ? `, ${aided} aided` : ""}.`,
    !rules.calls && totalled < shots.length
      ? "What was fired with Reveal set to Never is in no total, which would give its distance away."
      : hidden > 0 &&
          `With Reveal set to Never, ${shown === 0 ? "only the totals are shown" : `${hidden} count only in the totals`}.`,
  );
}

/** A dial for each shot says how well it went, and nothing of how far or which way. */
function boastOf(saved: RecordedRound, shown: readonly RecordedShot[], grade: Grade): string {
  const dial = (shot: RecordedShot): string => "○◔◑◕●"[Math.min(4, Math.floor(scoreOf(shot) / 20))] ?? "";
  const rated = saved.shots.every((shot) => shot.rated) ? "" : " (not all rated)";
  const headline = `Fall of Shot Daily ${dateOfDaily(saved.id)}: ${totalScore(saved.shots)}/${100 * saved.shots.length}${rated}`;
  return `${headline}\n${sentences(shown.length === saved.shots.length && shown.map(dial).join(""), grade.name)}`;
}

function challengeIn(played: Played): Summary["challenge"] {
  const { saved, isReplay } = played;
  const shots = totalledIn(played);
  if (saved.drill !== "challenge" || isReplay || shots.length === 0) return undefined;
  return {
    seed: saved.id.slice("challenge-".length),
    score: `${totalScore(shots)} out of ${100 * shots.length}`,
  };
}

export const titleOf = ({ id, drill }: Pick<RecordedRound, "id" | "drill">): string =>
  sentences(DRILL_LIST[drill].name, drill === "daily" && dateOfDaily(id));

export function summaryOf(played: Played, lengths: Lengths): Summary {
  const { saved, isReplay, rules } = played;
  const shown = shownIn(saved, rules);
  const result = resultOf(saved);
  const grade = result && gradeOf(result);
  const hasSpread = !rules.calls && saved.drill !== "ranging-in" && shown.length > 1;
  return {
    title: `Summary: ${titleOf(saved)}`,
    note: noteOn(played, shown.length),
    grade,
    // The record holds the first attempt, which is what would reopen.
    marks: marksOf(saved, rules, lengths).map((mark) => ({ ...mark, reopens: mark.reopens && !isReplay })),
    figures: figuresOf(played, lengths),
    rows: rowsOf(saved, rules, lengths),
    plot: hasSpread ? guessPlot(shown, lengths) : null,
    misses: missesIn(shown),
    boast: saved.drill === "daily" && !isReplay && grade ? boastOf(saved, shown, grade) : null,
    challenge: challengeIn(played),
    next: rules.again ?? "Next round",
    mayReplay:
      Boolean(DRILL_LIST[saved.drill].isShared) &&
      !saved.sealedTotals &&
      !saved.shots.some(({ sealed }) => sealed),
  };
}
