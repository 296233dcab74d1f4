import type { Forecaster, LossCurve, Odds } from "../../../../activity/forecaster";
import type { Situation } from "../../../../activity/gunnery";
import { inReach, modeRefusal } from "../../../../activity/order";
import { rememberLast } from "../../../../activity/remember";
import { fieldOf, type ShotState } from "../../../../activity/shot/state";
import { type Combatant, shareSeen } from "../../../../table/battlefield";
import { type Circle, coverageOf } from "../../../../table/coverage";
import { aimOf, diameterOf, type PreviewState, placingOf, situationOf, templateOf } from "./state";

export type Covered = { readonly model: Combatant; readonly under: "whole" | "partial" };
type Verdict = { readonly refusal: string | null; readonly odds: Odds | null };

/** All that the rules say about the template where it lies. */
export type Assessment = Verdict & {
  readonly template: Circle | null;
  readonly oddsNote: string;
  readonly caught: readonly Covered[];
  readonly curve: LossCurve | null;
  /** The part of the target that the firer sees. */
  readonly share: number | null;
};

const NO_VERDICT: Verdict = { refusal: null, odds: null };

function caughtBy(models: readonly Combatant[], template: Circle): Covered[] {
  const caught: Covered[] = [];
  for (const model of models) {
    const under = coverageOf(template, model.footprint);
    if (under !== "clear") caught.push({ model, under });
  }
  return caught;
}

const shareOf = rememberLast((shot: ShotState): number | null => {
  const { firer, target, line } = aimOf(shot);
  return firer && target && line ? shareSeen(fieldOf(shot), firer, target) : null;
});

const curveOf = rememberLast((forecaster: Forecaster, situation: Situation) => forecaster.curve(situation));

function verdictOn(state: PreviewState, situation: Situation): Verdict {
  const { shot, forecaster, guess, spot } = state;
  if (placingOf(state) === "free") {
    const hasOdds = !modeRefusal(situation.order.weapon, "indirect") && aimOf(shot).friends !== null;
    return hasOdds ? { refusal: null, odds: forecaster.odds(situation, spot) } : NO_VERDICT;
  }
  const order = { ...situation.order, guess };
  const fallsShort = order.mode === "direct" && !inReach(order, order.target);
  const refusal = shot.gunnery.refusal(situation.field, order) ?? (fallsShort ? "out-of-reach" : null);
  return { refusal, odds: refusal ? null : forecaster.odds({ ...situation, order }) };
}

export function assess(state: PreviewState): Assessment {
  const { shot, forecaster } = state;
  const placing = placingOf(state);
  const template = templateOf(state);
  const situation = situationOf(shot, placing === "direct" ? "direct" : "indirect", diameterOf(state));
  return {
    ...(situation ? verdictOn(state, situation) : NO_VERDICT),
    template,
    oddsNote: situation ? forecaster.note(situation) : "",
    caught: template ? caughtBy(fieldOf(shot).models, template) : [],
    curve: situation && placing === "indirect" ? curveOf(forecaster, situation) : null,
    share: shareOf(shot),
  };
}
