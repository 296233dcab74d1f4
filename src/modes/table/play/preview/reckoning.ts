import { rememberLast } from "../../../../activity/remember";
import { fieldOf, type ShotState } from "../../../../systems/cards/play/state";
import { type Combatant, shareSeen } from "../../../../systems/cards/rules/battlefield";
import { type LossCurve, lossCurve } from "../../../../systems/cards/rules/loss-curve";
import { type Odds, oddsOf, templateOdds } from "../../../../systems/cards/rules/odds";
import { modeRefusal, type Order, type Refusal, refusalOf } from "../../../../systems/cards/rules/order";
import { inReach } from "../../../../systems/cards/rules/shot";
import { type Circle, coverageOf } from "../../../../table/coverage";
import { aimOf, diameterOf, drawsLeft, orderFor, type PreviewState, placingOf, templateOf } from "./state";

export type Caught = { readonly model: Combatant; readonly under: "whole" | "partial" };

type Verdict = { readonly refusal: Refusal | "out-of-reach" | null; readonly odds: Odds | null };

/** All that the rules say about the template where it lies. */
export type Reckoning = Verdict & {
  readonly template: Circle | null;
  readonly caught: readonly Caught[];
  readonly curve: LossCurve | null;
  /** The part of the target that the firer sees. */
  readonly share: number | null;
};

const NO_VERDICT: Verdict = { refusal: null, odds: null };

function caughtBy(models: readonly Combatant[], template: Circle): Caught[] {
  const caught: Caught[] = [];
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

const curveOf = rememberLast((shot: ShotState, order: Order) =>
  lossCurve(fieldOf(shot), order, drawsLeft(shot)),
);

const verdictOn = rememberLast((shot: ShotState, order: Order): Verdict => {
  const refusal = refusalOf(fieldOf(shot), order);
  if (refusal) return { refusal, odds: null };
  if (order.mode === "direct" && !inReach(order, order.target))
    return { refusal: "out-of-reach", odds: null };
  return { refusal: null, odds: oddsOf(fieldOf(shot), order, drawsLeft(shot)) };
});

/** A free template's odds are those of a shell that the firer has somehow set down there. */
function freeVerdict(shot: ShotState, order: Order, { x, y }: Circle): Verdict {
  if (modeRefusal(order.weapon, "indirect") || aimOf(shot).friends === null) return NO_VERDICT;
  const towardSpot = { ...order, target: { ...order.target, x, y } };
  return { refusal: null, odds: templateOdds(fieldOf(shot).models, towardSpot, { x, y }, drawsLeft(shot)) };
}

export function reckon(state: PreviewState): Reckoning {
  const { shot, guess } = state;
  const placing = placingOf(state);
  const template = templateOf(state);
  const order = orderFor(shot, placing === "direct" ? "direct" : "indirect", diameterOf(state));
  const verdict = (): Verdict => {
    if (!order) return NO_VERDICT;
    if (placing === "free") return template ? freeVerdict(shot, order, template) : NO_VERDICT;
    return verdictOn(shot, order.mode === "indirect" ? { ...order, guess } : order);
  };
  return {
    ...verdict(),
    template,
    caught: template ? caughtBy(fieldOf(shot).models, template) : [],
    curve: order && placing === "indirect" ? curveOf(shot, order) : null,
    share: shareOf(shot),
  };
}
