import { DRILL_LIST } from "../../../../coach/drill-list";
import type { RecordedShot } from "../../../../coach/record";
import { CLOSE_INCHES, scoreOf } from "../../../../coach/shot";
import { totalsOf } from "../../../../coach/totals";
import { counted } from "../../../../formats/words";
import type { Lengths } from "../../../../table/lengths";
import type { SavedRound } from "../../formats/saved-round";
import { missWording, percent } from "../progress/miss-wording";
import type { Plot } from "../progress/plot";
import { guessPlot } from "../progress/plots";
import { fitToTotal } from "../progress/sealed";
import { dateOfDaily } from "./dealing";
import type { RoundState } from "./state";
import { callFigures, isInReach, isRangedIn, isRightCall } from "./verdicts";

export type Figure = { readonly value: string; readonly label: string };

export type Summary = {
  readonly title: string;
  readonly note: string;
  readonly figures: readonly Figure[];
  /** A row of headings, and a row for each shot that may be shown. Empty when none may. */
  readonly rows: readonly (readonly string[])[];
  readonly plot: Plot | null;
  /** A Daily's result, to paste to others. */
  readonly boast: string | null;
  readonly next: string;
  /** A replay would measure the same shots, so a round with a sealed one has none. */
  readonly mayReplay: boolean;
};

const totalScore = (shots: readonly RecordedShot[]): number =>
  shots.reduce((sum, shot) => sum + scoreOf(shot), 0);

function figuresOf({ saved, shot, rules }: RoundState, lengths: Lengths): Figure[] {
  const { shots, drill } = saved;
  if (shots.length === 0) return [];
  if (rules.calls)
    return [{ value: `${shots.filter(isRightCall).length} of ${shots.length}`, label: "Right calls" }];
  if (fitToTotal(shots).length === 0) return [];
  const { medianMiss, medianMissInches, closeShare } = totalsOf(shots);
  const figures = [
    { value: String(totalScore(shots)), label: `Score, out of ${(100 * shots.length).toLocaleString("en")}` },
    { value: `${lengths.distance(medianMissInches)} (${percent(medianMiss)})`, label: "Median miss" },
    { value: percent(100 * closeShare), label: `Within ${lengths.size(CLOSE_INCHES)}` },
  ];
  if (drill === "ranging-in") {
    const found = shots.some(isRangedIn);
    return [
      {
        value: counted(shots.length, "shot"),
        label: found ? "To find the range" : "Without finding the range",
      },
      // Every guess is at one distance, which their miss would give away.
      ...(shots.some(({ sealed }) => sealed) ? [] : figures.slice(1, 2)),
    ];
  }
  if (drill !== "battle") return figures;
  const removed = shot.log.reduce((sum, entry) => sum + entry.removed, 0);
  return [...figures, { value: String(removed), label: "Models removed (not scored)" }];
}

function rowsOf(
  { rules: { calls } }: RoundState,
  shown: readonly RecordedShot[],
  lengths: Lengths,
): string[][] {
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

function noteOn({ saved, isReplay, rules }: RoundState, hidden: number): string {
  const { shots } = saved;
  const rated = shots.filter((shot) => shot.rated).length;
  const aided = shots.filter((shot) => shot.aided).length;
  if (isReplay) return "A replay is not recorded: your first attempt counts.";
  if (shots.length === 0) return "This round was played on another device, which kept only its totals.";
  if (!rules.calls && fitToTotal(shots).length === 0)
    return "With Reveal set to Never, one shot has no totals: they would give its distance away.";
  return [
    `${counted(shots.length, "shot")}, ${rated === shots.length ? "all" : rated || "none"} rated${aided ? `, ${aided} aided` : ""}.`,
    hidden > 0 &&
      `With Reveal set to Never, ${hidden === shots.length ? "only the totals are shown" : `${hidden} count only in the totals`}.`,
    saved.drill === "daily" && "There is a new Daily tomorrow.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** A dial for each shot says how well it went, and nothing of how far or which way. */
function boastOf(saved: SavedRound, shown: readonly RecordedShot[]): string {
  const dial = (shot: RecordedShot): string => "○◔◑◕●"[Math.min(4, Math.floor(scoreOf(shot) / 20))] ?? "";
  const rated = saved.shots.every((shot) => shot.rated) ? "" : " (not all rated)";
  const headline = `Fall of Shot Daily ${dateOfDaily(saved.id)}: ${totalScore(saved.shots)}/${100 * saved.shots.length}${rated}`;
  return shown.length === saved.shots.length ? `${headline}\n${shown.map(dial).join("")}` : headline;
}

/** For a round that has ended. */
export function summaryOf(state: RoundState, lengths: Lengths): Summary {
  const { saved, settings, isReplay, rules } = state;
  const shown =
    settings.reveal === "never" || (saved.drill === "ranging-in" && saved.shots.some(({ sealed }) => sealed))
      ? []
      : saved.shots.filter((shot) => !shot.sealed && !shot.withheld);
  const hasSpread = !rules.calls && saved.drill !== "ranging-in" && shown.length > 1;
  const isDaily = saved.drill === "daily";
  return {
    title: `Summary: ${DRILL_LIST[saved.drill].name}${isDaily ? ` ${dateOfDaily(saved.id)}` : ""}`,
    note: noteOn(state, saved.shots.length - shown.length),
    figures: figuresOf(state, lengths),
    rows: rowsOf(state, shown, lengths),
    plot: hasSpread ? guessPlot(shown, lengths) : null,
    boast: isDaily && !isReplay && saved.shots.length > 0 ? boastOf(saved, shown) : null,
    next: rules.again ?? "Next round",
    mayReplay:
      Boolean(DRILL_LIST[saved.drill].isShared) &&
      !saved.sealedTotals &&
      !saved.shots.some(({ sealed }) => sealed),
  };
}
