import type { Losses, Odds } from "../../../activity/forecaster";
import { inReach, lineOf, type Order } from "../../../activity/order";
import { everyRoll } from "../../../chance/dice";
import { type Battlefield, type Combatant, modelsNear } from "../../../table/battlefield";
import { pointAt } from "../../../table/firing-line";
import type { Point } from "../../../table/plane";
import { SIDES, type Side } from "../../../table/table";
import { type Harm, removes } from "./damage";
import { chanceOfAny, type Draws, type Wanted } from "./draws";
import { burstOf, dieHits, hitHarm, struckBy } from "./shot";
import type { Weapon } from "./weapons";

const lossesOf = (spread: readonly number[]): Losses => ({
  mean: spread.reduce((sum, chance, lost) => sum + chance * lost, 0),
  spread,
});

const bySide = (spreadOf: (side: Side) => readonly number[]): Odds["losses"] => ({
  blue: lossesOf(spreadOf("blue")),
  red: lossesOf(spreadOf("red")),
});

function addChance(spread: number[], lost: number, chance: number): void {
  while (spread.length <= lost) spread.push(0);
  spread[lost] = (spread[lost] ?? 0) + chance;
}

const isTargetOf = ({ target }: Order, { ref }: Combatant): boolean =>
  ref.unit === target.ref.unit && ref.model === target.ref.model;

/** One card against a template set down at `placed`, which happens with the chance `share`. */
function cardOdds(
  models: readonly Combatant[],
  order: Order<Weapon>,
  placed: Point,
  draws: Draws,
  share = 1,
): Odds {
  const near = modelsNear(models, placed, (order.weapon.blast ?? 0) / 2 + draws.strayInches);
  const isTarget = ({ model }: Harm): boolean => isTargetOf(order, model);
  const spreads = { blue: [1 - share], red: [1 - share] };
  const landings = new Map<string, { at: Point; chance: number }>();
  let touchesTarget = 0;
  let removesTarget = 0;
  for (const kind of draws.kinds) {
    if (kind.left === 0) continue;
    const chance = (kind.left / draws.left) * share;
    const { fell, harms } = burstOf(near, order, placed, kind.card, draws.damageTable);
    const lost = harms.filter(({ effect }) => removes(effect));
    if (harms.some(isTarget)) touchesTarget += chance;
    if (lost.some(isTarget)) removesTarget += chance;
    for (const side of SIDES)
      addChance(spreads[side], lost.filter((harm) => harm.model.side === side).length, chance);
    const fall = `${kind.card.direction} ${kind.card.inches}`;
    landings.set(fall, { at: fell, chance: chance + (landings.get(fall)?.chance ?? 0) });
  }
  return {
    touchesTarget,
    removesTarget,
    losses: bySide((side) => spreads[side]),
    landings: order.mode === "indirect" ? [...landings.values()] : [],
  };
}

/** One way that a salvo's templates may be set down, each to draw its own card. */
type Salvo = { readonly templates: readonly Point[]; readonly chance: number };

/** A model is lost if any card removes it, so the means are exact. The spread of losses is not worked out. */
function salvoOdds(
  models: readonly Combatant[],
  order: Order<Weapon>,
  salvos: readonly Salvo[],
  draws: Draws,
): Odds {
  const effectsAt = (placed: Point): { touches: Set<number>; takes: Map<Combatant, Set<number>> } => {
    const near = modelsNear(models, placed, (order.weapon.blast ?? 0) / 2 + draws.strayInches);
    const touches = new Set<number>();
    const takes = new Map<Combatant, Set<number>>();
    for (const [kind, { card }] of draws.kinds.entries()) {
      for (const { model, effect } of burstOf(near, order, placed, card, draws.damageTable).harms) {
        if (isTargetOf(order, model)) touches.add(kind);
        if (removes(effect)) takes.set(model, (takes.get(model) ?? new Set<number>()).add(kind));
      }
    }
    return { touches, takes };
  };
  const places = [...new Set(salvos.flatMap(({ templates }) => templates))];
  const effects = new Map(places.map((placed) => [placed, effectsAt(placed)]));
  const chanceThatAny = (wantedAt: (placed: Point) => Wanted | undefined): number =>
    salvos.reduce(
      (sum, { templates, chance }) =>
        sum +
        chance *
          chanceOfAny(
            draws,
            templates.map((placed) => wantedAt(placed) ?? NO_CARD),
          ),
      0,
    );
  const losses = { blue: { mean: 0, spread: [] }, red: { mean: 0, spread: [] } };
  let removesTarget = 0;
  for (const model of new Set([...effects.values()].flatMap(({ takes }) => [...takes.keys()]))) {
    const chance = chanceThatAny((placed) => effects.get(placed)?.takes.get(model));
    losses[model.side].mean += chance;
    if (isTargetOf(order, model)) removesTarget = chance;
  }
  const touchesTarget = chanceThatAny((placed) => effects.get(placed)?.touches);
  return { touchesTarget, removesTarget, losses, landings: [] };
}

const NO_CARD: Wanted = new Set();

/** All the cards of an indirect shot whose template is set down at `placed`. */
export function templateOdds(
  models: readonly Combatant[],
  order: Order<Weapon>,
  placed: Point,
  draws: Draws,
): Odds {
  if (order.weapon.shots === 1) return cardOdds(models, order, placed, draws);
  const templates = Array.from({ length: order.weapon.shots }, () => placed);
  const { landings } = cardOdds([], order, placed, draws);
  return { ...salvoOdds(models, order, [{ templates, chance: 1 }], draws), landings };
}

/** The spread once one more thing may happen, with this chance and whatever else has. */
const withOneMore = (spread: readonly number[], chance: number): number[] =>
  [...spread, 0].map((had, count) => had * (1 - chance) + (spread[count - 1] ?? 0) * chance);

const chanceThat = (rule: Parameters<typeof everyRoll<boolean>>[0]): number =>
  everyRoll(rule).reduce((sum, { result, chance }) => sum + (result ? chance : 0), 0);

/** All the shots of a weapon that places no template. Each hit takes another model, so their fates are independent. */
function volleyOdds(field: Battlefield, order: Order<Weapon>, hits: readonly number[], draws: Draws): Odds {
  const falls = struckBy(field, order, hits.length - 1).map((model) =>
    chanceThat((dice) => removes(hitHarm(order, model, dice, draws.damageTable).effect)),
  );
  const spread = [0];
  for (const [count, chance] of hits.entries()) {
    const lost = falls.slice(0, count).reduce(withOneMore, [1]);
    for (const [models, share] of lost.entries()) addChance(spread, models, share * chance);
  }
  const touchesTarget = 1 - (hits[0] ?? 0);
  return {
    touchesTarget,
    removesTarget: touchesTarget * (falls[0] ?? 0),
    losses: bySide((side) => (side === order.target.side ? spread : [1])),
    landings: [],
  };
}

/** Exact odds of an order that `refusalOf` allows. */
export function oddsOf(field: Battlefield, order: Order<Weapon>, draws: Draws): Odds {
  if (order.mode === "indirect")
    return templateOdds(field.models, order, pointAt(lineOf(order), order.guess), draws);
  const hitChance = chanceThat((dice) => dieHits(order, dice.roll(6)));
  const shots = inReach(order, order.target) ? order.weapon.shots : 0;
  const hits = Array.from({ length: shots }, () => hitChance).reduce(withOneMore, [1]);
  if (order.ammunition !== "blast") return volleyOdds(field, order, hits, draws);
  if (shots <= 1) return cardOdds(field.models, order, order.target, draws, hits[1] ?? 0);
  const struck = struckBy(field, order, shots);
  return salvoOdds(
    field.models,
    order,
    hits.map((chance, count) => ({ templates: struck.slice(0, count), chance })),
    draws,
  );
}
