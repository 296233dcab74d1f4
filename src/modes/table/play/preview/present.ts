import type { Presented } from "../../../../activity/activity";
import type { BestShot, LossCurve, Odds } from "../../../../activity/forecaster";
import { directReach, modeRefusal } from "../../../../activity/order";
import { rememberLast } from "../../../../activity/remember";
import { type AimingPanel, aimingPanel } from "../../../../activity/shot/aiming-panel";
import { namesOf } from "../../../../activity/shot/state";
import { counted, sentences } from "../../../../formats/words";
import { trueDistance } from "../../../../table/firing-line";
import type { Lengths } from "../../../../table/lengths";
import { distanceBetween, type Point } from "../../../../table/plane";
import type { Side } from "../../../../table/table";
import { type Assessment, assess, type Covered } from "./assessment";
import { stageOf } from "./staging";
import {
  type Aim,
  aimOf,
  diameterOf,
  errorOf,
  firesBall,
  type Placing,
  type PreviewState,
  placingOf,
} from "./state";

export type Count = { readonly whole: number; readonly partial: number };
export type UnitCount = Count & { readonly unit: number; readonly name: string; readonly friend: boolean };

export type PreviewPanel = Pick<PreviewState, "spot" | "guess" | "partialWorth" | "rings" | "landings"> & {
  /** Who aims at whom, as Fire words it. */
  readonly aiming: AimingPanel;
  readonly placing: Placing;
  /** The placings that this firer and target allow. */
  readonly placings: readonly Placing[];
  /** null for a shot that places no template. */
  readonly diameter: number | null;
  readonly mayResize: boolean;
  readonly total: Count;
  readonly byUnit: readonly UnitCount[];
  readonly warning: string | null;
  readonly friends: Side | null;
  readonly distance: number | null;
  readonly share: number | null;
  readonly ruler: { readonly from: Point; readonly to: Point; readonly inches: number } | null;
  readonly refusal: string | null;
  readonly odds: Odds | null;
  /** What the odds were counted over, or why there are none. */
  readonly oddsNote: string;
  readonly curve: LossCurve | null;
  readonly advice: string | null;
  readonly hasBestSpot: boolean;
  readonly hasBestShot: boolean;
  /** Best shot has counted bases, and may go on to count losses. */
  readonly offersLosses: boolean;
  readonly search: PreviewState["search"];
  /** What Best shot allows for at the target's distance, where it allows for anything, and where that comes from. */
  readonly error: { readonly inches: number; readonly note: string } | null;
  /** Whether Fire would take the shot just as it is shown. */
  readonly mayTakeShot: boolean;
};

const aimingOf = rememberLast(aimingPanel);

const countOf = (caught: readonly Covered[]): Count => ({
  whole: caught.filter(({ under }) => under === "whole").length,
  partial: caught.filter(({ under }) => under === "partial").length,
});

export const countWords = ({ whole, partial }: Count): string => `${whole} whole, ${partial} partial`;

/** One decimal, and more only for a guess that has more. */
const guessWords = (inches: number, lengths: Lengths): string =>
  lengths.distance(inches, 3).replace(/0{1,2}(?=\D+$)/, "");

function unitCounts({ shot }: PreviewState, caught: readonly Covered[]): UnitCount[] {
  const groups = new Map<number, Covered[]>();
  for (const one of caught) {
    const { unit } = one.model.ref;
    if (!groups.get(unit)?.push(one)) groups.set(unit, [one]);
  }
  const names = namesOf(shot.table.units);
  const { friends } = aimOf(shot);
  return [...groups].map(([unit, group]) => ({
    unit,
    name: names[unit] ?? "",
    friend: shot.table.units[unit]?.side === friends,
    ...countOf(group),
  }));
}

function refusalWords({ shot }: PreviewState, { refusal }: Assessment, lengths: Lengths): string | null {
  const { weapon } = aimOf(shot);
  if (!refusal || !weapon) return null;
  if (refusal !== "out-of-reach") return shot.gunnery.refusalWords(refusal, weapon, lengths);
  return `The target is beyond the ${lengths.exact(directReach(weapon) ?? 0)} reach of ${weapon.name}, so the shot would be spent.`;
}

/** What a free template needs before it has odds. */
function wantOfOdds({ friends, weapon }: Aim): string {
  if (friends === null) return "Odds need a firer and a target. Add another unit in Edit.";
  if (!weapon) return "For odds, give the firer a weapon from the list below, or choose another firer.";
  return `${weapon.name} fires only directly. Choose Direct for its odds.`;
}

function oddsNote(state: PreviewState, { odds, template, oddsNote }: Assessment, lengths: Lengths): string {
  const { weapon } = aimOf(state.shot);
  const isFree = placingOf(state) === "free";
  if (!odds || !weapon) return isFree ? wantOfOdds(aimOf(state.shot)) : "";
  return sentences(
    oddsNote,
    isFree && `As if ${weapon.name} had set its template here.`,
    template &&
      template.diameter !== weapon.blast &&
      `Its own template is ${lengths.size(weapon.blast ?? 0)}.`,
  );
}

function errorNote({ typedError, typicalMiss }: PreviewState): string {
  const source =
    typicalMiss === null
      ? "Practice will measure yours."
      : `In Practice you typically miss by ${typicalMiss.toFixed(1)}%${typedError === null ? ", which gives this at this range" : ""}.`;
  return `Best shot takes two estimates in three to be this close. ${source}`;
}

function oddsAdvice(state: PreviewState, best: BestShot, model: string, lengths: Lengths): string {
  const { line } = aimOf(state.shot);
  const distance = line ? trueDistance(line, best.target) : best.guess;
  const friends = best.friendlyLosses >= 0.005 ? ` and ${best.friendlyLosses.toFixed(2)} of your own` : "";
  return sentences(
    `Best shot${best.thorough ? "" : " found"}: declare ${model} and guess ${lengths.distance(best.guess)},`,
    `which is ${lengths.miss(best.guess, distance)}.`,
    `If your estimates are usually ${lengths.distance(errorOf(state)(distance))} out, you hit it ${Math.round(100 * best.hitsTarget)}% of the time,`,
    `for about ${best.enemyLosses.toFixed(2)} enemy losses${friends}.`,
  );
}

function adviceWords(
  state: PreviewState,
  { target }: AimingPanel,
  total: Count,
  lengths: Lengths,
): string | null {
  const { advice, guess } = state;
  if (!advice) return null;
  const model = !target ? "" : target.models > 1 ? `model ${target.number} of ${target.name}` : target.name;
  if (advice.of === "odds")
    return advice.best
      ? oddsAdvice(state, advice.best, model, lengths)
      : "No legal shot is likely to harm the enemy more than your own side.";
  // Only a count of bases can turn on a hair.
  const called = advice.of === "shot" ? guessWords(guess, lengths) : lengths.distance(guess);
  const guessing = placingOf(state) === "indirect" ? ` and guess ${called}` : "";
  const own = aimOf(state.shot).weapon?.blast;
  const otherTemplate =
    own && own !== diameterOf(state)
      ? `This is for the ${lengths.size(diameterOf(state))} template shown, but the weapon's own is ${lengths.size(own)}.`
      : null;
  if (advice.of === "losses") {
    if (!advice.best) return "No legal shot is likely to harm the enemy more than your own side.";
    const { enemyLosses, friendlyLosses } = advice.best;
    const friends = friendlyLosses >= 0.005 ? ` and ${friendlyLosses.toFixed(2)} of your own` : "";
    return sentences(
      `Most expected losses found: declare ${model}${guessing}.`,
      `After the card, expect ${enemyLosses.toFixed(2)} enemy losses${friends}.`,
      otherTemplate,
    );
  }
  if (!advice.found && !advice.thorough)
    return "The search found no shot that scores and stays clear of friends, but could not try them all.";
  if (!advice.found)
    return `No ${advice.of === "spot" ? "spot" : "legal shot"} scores on an enemy and stays clear of friends.`;
  const title = `Best ${advice.of}${advice.thorough ? "" : " found"}`;
  const worth = `${countWords(total)}, which counts as ${counted(advice.score, "hit")}.`;
  if (advice.of === "spot" || !target) return `${title}: ${worth}`;
  return sentences(`${title}: declare ${model}${guessing}.`, worth, otherTemplate);
}

export function present(state: PreviewState, lengths: Lengths): Presented<PreviewPanel> {
  const { shot, spot, guess, partialWorth, rings, landings, ruler } = state;
  const assessment = assess(state);
  const { template, caught, odds, curve, share } = assessment;
  const { line, target, weapon, friends } = aimOf(shot);
  const aiming = aimingOf(shot, lengths);
  const placing = placingOf(state);
  const total = countOf(caught);
  const friendsCaught = caught.filter(({ model }) => model.side === friends).length;
  const modes = (["indirect", "direct"] as const).filter(
    (mode) => line && weapon && !modeRefusal(weapon, mode),
  );
  const { bestShot, fixedTemplates } = state.forecaster;
  const distance = line && target ? trueDistance(line, target) : null;
  const hasTemplate = !line || !firesBall(weapon);
  const hasBestShot = friends !== null && Boolean(bestShot ? weapon : weapon?.blast);
  return {
    stage: stageOf(state, assessment, lengths),
    panel: {
      ...{ spot, guess, partialWorth, rings, landings, aiming, placing, total, friends, share, odds, curve },
      placings: hasTemplate ? ["free", ...modes] : modes,
      diameter: template && diameterOf(state),
      mayResize: !(fixedTemplates && weapon),
      byUnit: unitCounts(state, caught),
      warning: friendsCaught > 0 ? `The template touches ${counted(friendsCaught, "friend")}.` : null,
      distance,
      ruler: ruler && { ...ruler, inches: distanceBetween(ruler.from, ruler.to) },
      refusal: refusalWords(state, assessment, lengths),
      oddsNote: oddsNote(state, assessment, lengths),
      advice: adviceWords(state, aiming, total, lengths),
      hasBestSpot: hasTemplate,
      hasBestShot,
      offersLosses: state.advice?.of === "shot",
      search: state.search,
      error:
        bestShot && hasBestShot ? { inches: errorOf(state)(distance ?? 0), note: errorNote(state) } : null,
      mayTakeShot: placing !== "free" && odds !== null && (!template || template.diameter === weapon?.blast),
    },
  };
}
