import { guessRefusal, lineOf, mayTarget, type Order } from "../../../activity/order";
import type { Roller } from "../../../chance/rolls";
import {
  type Battlefield,
  type Combatant,
  type Fate,
  type Fates,
  shareSeen,
  survivorsOf,
} from "../../../table/battlefield";
import type { Circle } from "../../../table/coverage";
import { pointAt } from "../../../table/firing-line";
import { modelKey, unitNames } from "../../../table/table";
import { type BallDice, type BallPath, laneOf, pathOf, rollBall } from "./ball";
import { rollD6, rollD6s } from "./dice";
import { isMachine, type Profile, type Profiles } from "./profile";
import {
  blowAt,
  PARTIAL_HIT,
  type Place,
  placeUnder,
  rollTemplate,
  type ScatterDice,
  scattered,
} from "./template";
import type { Blow, Weapon } from "./weapons";
import { needsOf, type Test, takesOneDie, type Wounding, wound } from "./wounds";

export type Refusal = "no-target" | "too-short" | "too-long" | "unseen";

/** Every shot in this game is guessed. */
export const guessOf = (order: Order): number => (order.mode === "indirect" ? order.guess : 0);

export function refusalOf(field: Battlefield, order: Order<Weapon>): Refusal | null {
  const { firer, target, weapon } = order;
  if (!mayTarget(firer, target) || firer.side === target.side) return "no-target";
  // Ours: any glimpse is sight enough.
  return (
    guessRefusal(weapon, guessOf(order)) ??
    (weapon.needsSight && shareSeen(field, firer, target) === 0 ? "unseen" : null)
  );
}

export type Misfire = "destroyed" | "delayed" | "no-shot";

export type Touched = {
  readonly model: Combatant;
  /** null for a model that a ball hits. */
  readonly place: Place | null;
  /** A partial's roll to be hit. */
  readonly partialDie?: number | undefined;
};

export type Hit = Touched & { readonly blow: Blow; readonly profile: Profile };

export type Flight =
  | { readonly kind: "ball"; readonly dice: BallDice; readonly path: BallPath }
  | { readonly kind: "template"; readonly dice: ScatterDice; readonly template: Circle }
  | {
      readonly kind: "misfire";
      /** null for a cannon. */
      readonly dice: ScatterDice | null;
      readonly chartDie: number;
      readonly result: Misfire;
    };

export type Shot = {
  readonly flight: Flight;
  /** In listed order. */
  readonly hits: readonly (Hit & Wounding)[];
  /** The partials that were not hit. */
  readonly missed: readonly Touched[];
};

function misfired(dice: ScatterDice | null, roll: Roller): Flight {
  const chartDie = rollD6(roll, "The misfire chart");
  const result = chartDie === 1 ? "destroyed" : chartDie <= 3 ? "delayed" : "no-shot";
  return { kind: "misfire", dice, chartDie, result };
}

function flightOf(field: Battlefield, order: Order<Weapon>, roll: Roller): Flight {
  const { blast, edition } = order.weapon;
  const line = lineOf(order);
  if (blast === null) {
    const dice = rollBall(roll);
    if (!dice) return misfired(null, roll);
    return { kind: "ball", dice, path: pathOf(laneOf(field, line, edition), guessOf(order), dice) };
  }
  const dice = rollTemplate(roll);
  if (dice.artillery === "misfire") return misfired(dice, roll);
  const fell = scattered(pointAt(line, guessOf(order)), line, dice);
  return { kind: "template", dice, template: { ...fell, diameter: blast } };
}

type Naming = (model: Combatant) => string;

function touchedBy({ models }: Battlefield, flight: Flight, roll: Roller, nameOf: Naming): Touched[] {
  if (flight.kind === "misfire") return [];
  if (flight.kind === "ball")
    return models.filter((model) => flight.path.hit.includes(model)).map((model) => ({ model, place: null }));
  const under: Touched[] = [];
  let isCentreTaken = false;
  for (const model of models) {
    const place = placeUnder(flight.template, model.footprint, isCentreTaken);
    if (place) under.push({ model, place });
    isCentreTaken ||= place === "centre";
  }
  const partials = under.filter(({ place }) => place === "partial");
  const labels = partials.map(({ model }) => nameOf(model));
  const faces = rollD6s(roll, `Partly under the template: hit on ${PARTIAL_HIT}+`, labels);
  return under.map((touched) => ({ ...touched, partialDie: faces[partials.indexOf(touched)] }));
}

const TESTS: Readonly<Record<Test, string>> = { wound: "To wound", save: "Armour save", ward: "Ward save" };

/** Each hit's dice come before the next one's. A run of hits that take one die each is thrown as a handful. */
function wounded(hits: readonly Hit[], roll: Roller, nameOf: Naming): (Hit & Wounding)[] {
  const handful: number[] = [];
  return hits.map((hit, index) => {
    const { model, blow, profile } = hit;
    if (handful.length === 0) {
      const end = hits.findIndex((next, at) => at >= index && !takesOneDie(next.blow, next.profile));
      const labels = hits
        .slice(index, end < 0 ? undefined : end)
        .map((next) => `${nameOf(next.model)}: ${needsOf(next.blow, next.profile).wound}+`);
      handful.push(...rollD6s(roll, TESTS.wound, labels));
    }
    const purpose = (test: Test | "wounds"): string =>
      test === "wounds"
        ? `${blow.wounds} wounds, on a D6`
        : `${TESTS[test]}, ${needsOf(blow, profile)[test]}+`;
    const d6 = (test: Test | "wounds"): number =>
      handful.shift() ?? rollD6(roll, `${nameOf(model)}. ${purpose(test)}`);
    return { ...hit, ...wound(blow, profile, d6) };
  });
}

/** The whole of a shot that `refusalOf` allows. */
export function shoot(field: Battlefield, order: Order<Weapon>, profiles: Profiles, roll: Roller): Shot {
  const names = unitNames(field.units);
  const nameOf: Naming = ({ ref }) => `${names[ref.unit]}, model ${ref.model + 1}`;
  const flight = flightOf(field, order, roll);
  const touched = order.isSmoke ? [] : touchedBy(field, flight, roll, nameOf);
  const isHit = ({ partialDie = PARTIAL_HIT }: Touched): boolean => partialDie >= PARTIAL_HIT;
  const hits = touched.filter(isHit).map((hit) => ({
    ...hit,
    blow: blowAt(order.weapon, hit.place ?? "whole"),
    profile: profiles(hit.model),
  }));
  return { flight, hits: wounded(hits, roll, nameOf), missed: touched.filter((model) => !isHit(model)) };
}

export const isSlain = ({ woundsLost, profile }: Hit & Wounding): boolean => woundsLost === profile.wounds;

/** Ours: the other models of a lone machine's unit are its crew. */
function machineAndCrew(field: Battlefield, firer: Combatant): Combatant[] {
  const unit = survivorsOf(field, firer.ref.unit);
  return isMachine(firer) && unit.filter(isMachine).length === 1 ? unit : [firer];
}

/** With no turns here, a delay is only a marker, which the machine's next shot takes off. */
export function fatesAfter(field: Battlefield, { firer }: Order, { flight, hits }: Shot): Fates {
  const fates: Record<string, Fate> = { ...field.fates };
  const result = flight.kind === "misfire" ? flight.result : null;
  const own = modelKey(firer.ref);
  if (result === "delayed" || fates[own]?.marker)
    fates[own] = { ...fates[own], marker: result === "delayed" ? result : undefined };
  if (result === "destroyed")
    for (const { ref } of machineAndCrew(field, firer)) fates[modelKey(ref)] = { removed: true };
  for (const hit of hits.filter(({ woundsLost }) => woundsLost > 0)) {
    const key = modelKey(hit.model.ref);
    const woundsLost = (fates[key]?.woundsLost ?? 0) + hit.woundsLost;
    fates[key] = isSlain(hit) ? { removed: true } : { ...fates[key], woundsLost };
  }
  return fates;
}
