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
import { dateOfDaily, isInReach, isRangedIn, isRightCall } from "./drills";
import type { RoundState } from "./state";
import { DRILL_WORDS } from "./wording";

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
};

const NEXT: Readonly<Record<SavedRound["drill"], string>> = {
  round: "Next round",
  "weak-spot": "Next round",
  "in-or-out": "Next round",
  daily: "Play a round",
  battle: "Next battle",
  "ranging-in": "Next target",
};

const totalScore = (shots: readonly RecordedShot[]): number =>
  shots.reduce((sum, shot) => sum + scoreOf(shot), 0);

function figuresOf({ saved, shot }: RoundState, lengths: Lengths): Figure[] {
  const { shots, drill } = saved;
  if (shots.length === 0) return [];
  if (drill === "in-or-out")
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
      ...figures.slice(1, 2),
    ];
  }
  if (drill !== "battle") return figures;
  const removed = shot.log.reduce((sum, entry) => sum + entry.removed, 0);
  return [...figures, { value: String(removed), label: "Models removed (not scored)" }];
}

function rowsOf({ drill }: SavedRound, shown: readonly RecordedShot[], lengths: Lengths): string[][] {
  if (shown.length === 0) return [];
  if (drill === "in-or-out") {
    const row = (shot: RecordedShot): string[] => [
      String(shot.number),
      lengths.size(shot.guess),
      `${lengths.compared(shot.guess, shot.distance, isInReach(shot) ? undefined : 0).other}, ${isInReach(shot) ? "in" : "out"}`,
      shot.call === "in" ? "Fired" : "Held",
      isRightCall(shot) ? "✓ Right" : "✗ Wrong",
    ];
    return [["Shot", "Reach", "To its base", "You", "Call"], ...shown.map(row)];
  }
  const row = (shot: RecordedShot): string[] => [
    String(shot.number),
    lengths.distance(shot.guess),
    lengths.distance(shot.distance),
    missWording(shot, lengths),
    String(scoreOf(shot)),
  ];
  return [[drill === "battle" ? "Turn" : "Shot", "Guess", "True", "Miss", "Score"], ...shown.map(row)];
}

function noteOn({ saved, isReplay }: RoundState, hidden: number): string {
  const { shots } = saved;
  const rated = shots.filter((shot) => shot.rated).length;
  const aided = shots.filter((shot) => shot.aided).length;
  if (isReplay) return "A replay is not recorded: your first attempt counts.";
  if (shots.length === 0) return "This round was played on another device, which kept only its totals.";
  if (saved.drill !== "in-or-out" && fitToTotal(shots).length === 0)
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
  const { saved, settings, isReplay } = state;
  const shown =
    settings.reveal === "never" ? [] : saved.shots.filter((shot) => !shot.sealed && !shot.withheld);
  const hasSpread = saved.drill !== "in-or-out" && saved.drill !== "ranging-in" && shown.length > 1;
  const isDaily = saved.drill === "daily";
  return {
    title: `Summary: ${DRILL_WORDS[saved.drill].name}${isDaily ? ` ${dateOfDaily(saved.id)}` : ""}`,
    note: noteOn(state, saved.shots.length - shown.length),
    figures: figuresOf(state, lengths),
    rows: rowsOf(saved, shown, lengths),
    plot: hasSpread ? guessPlot(shown, lengths) : null,
    boast: isDaily && !isReplay && saved.shots.length > 0 ? boastOf(saved, shown) : null,
    next: NEXT[saved.drill],
  };
}
