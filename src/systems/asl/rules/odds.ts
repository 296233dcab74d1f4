import { everyRoll, type Weighted } from "../../../chance/dice";
import { type Roller, rollerOf } from "../../../chance/rolls";
import { vehicleAfter } from "./attack";
import { type Cover, type Effect, effectOn, type VehicleResult } from "./effect";
import { aftermathOf, type Firing } from "./firing";
import type { InfantryResult } from "./ift";
import { afterCasualties, placesOf, takeCheck } from "./morale";
import { type Roll, rollTwo } from "./rolls";
import { type Aim, attemptsOn, type Hit } from "./to-hit";
import { type AslUnit, isVehicle } from "./units";

export const INFANTRY_FATES = ["unchanged", "pinned", "broken", "reduced", "eliminated"] as const;
export const VEHICLE_FATES = ["unchanged", "immobilized", "shocked", "destroyed", "burning"] as const;
export type Fate = (typeof INFANTRY_FATES)[number] | (typeof VEHICLE_FATES)[number];

/** The work doubles with each unit, and ASL stacks far fewer. */
export const MOST_UNITS_FOR_ODDS = 8;

export type UnitOdds = {
  readonly hits: ReadonlyMap<Hit, number>;
  /** The IFT results. They add up to the chance of being hit. */
  readonly results: ReadonlyMap<Effect["result"], number>;
  readonly fates: ReadonlyMap<Fate, number>;
};

export type MortarOdds = {
  readonly fireAgain: number;
  readonly breaksDown: number;
  /** In the phase, this one included, if no later shot has to turn. */
  readonly expectedShots: number;
};

const FACES = [1, 2, 3, 4, 5, 6] as const;
const every = <T>(rule: (roll: Roller) => T): Weighted<T>[] => everyRoll((dice) => rule(rollerOf(dice)));
const ROLLS = every((roll) => rollTwo(roll, ""));
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const add = <K>(tally: Map<K, number>, key: K, chance: number): void => {
  tally.set(key, (tally.get(key) ?? 0) + chance);
};

export function fateOf(before: AslUnit, after: AslUnit): Fate {
  if (after.status === "eliminated") return "eliminated";
  if (after.kind !== before.kind) return "reduced";
  return after.status === before.status ? "unchanged" : (after.status as Fate);
}

export function mortarOdds(firing: Firing): MortarOdds {
  const chanceOf = (happens: (roll: Roll) => boolean): number =>
    sum(ROLLS.map(({ result, chance }) => (happens(result) ? chance : 0)));
  const again = (turn: number): number =>
    chanceOf((roll) => aftermathOf({ ...firing, turn }, roll).mayFireAgain);
  return {
    fireAgain: again(firing.turn),
    breaksDown: chanceOf((roll) => aftermathOf(firing, roll).mortarState !== "ready"),
    expectedShots: 1 + again(firing.turn) / (1 - again(0)),
  };
}

/** That Random Selection picks a given candidate: fewer than `places` of the others roll higher. */
export function chanceOfSelection(candidates: number, places: number): number {
  const others = candidates - 1;
  let chance = 0;
  for (const face of FACES) {
    const beaten = (6 - face) / 6;
    for (let higher = 0, ways = 1; higher < Math.min(places, candidates); higher += 1) {
      chance += (ways * beaten ** higher * (1 - beaten) ** (others - higher)) / 6;
      ways = (ways * (others - higher)) / (higher + 1);
    }
  }
  return chance;
}

/** That the highest die is shared by a given `tied` of the candidates, and by no other. */
const chanceOfTie = (candidates: number, tied: number): number =>
  sum(FACES.map((face) => (1 / 6) ** tied * ((face - 1) / 6) ** (candidates - tied)));

function sharedCriticals(hits: readonly Hit[]): Weighted<readonly Hit[]>[] {
  const candidates = hits.flatMap((hit, at) => (hit === "critical" ? [at] : []));
  if (candidates.length < 2) return [{ result: hits, chance: 1 }];
  return Array.from({ length: 2 ** candidates.length - 1 }, (_, index) => {
    const chosen = candidates.filter((_at, bit) => ((index + 1) >> bit) & 1);
    return {
      result: hits.map((hit, at) => (hit === "critical" && !chosen.includes(at) ? "hit" : hit)),
      chance: chanceOfTie(candidates.length, chosen.length),
    };
  });
}

function hitPatterns(units: readonly AslUnit[], firing: Firing, aim: Aim): Weighted<readonly Hit[]>[] {
  const patterns = new Map<string, number>();
  for (const rolled of every((roll) => attemptsOn(units, firing, aim, rollTwo(roll, ""), roll))) {
    for (const { result, chance } of sharedCriticals(rolled.result.attempts.map(({ hit }) => hit)))
      add(patterns, result.join(), rolled.chance * chance);
  }
  return [...patterns].map(([key, chance]) => ({ result: key.split(",") as Hit[], chance }));
}

function fatesOf(unit: AslUnit, result: Effect["result"], chosen: boolean): Weighted<Fate>[] {
  if (isVehicle(unit))
    return [{ result: fateOf(unit, vehicleAfter(unit, result as VehicleResult)), chance: 1 }];
  const struck = { unit, result: result as InfantryResult };
  const left = afterCasualties(struck, chosen);
  return every((roll) => fateOf(unit, takeCheck({ ...struck, unit: left }, roll)?.after ?? left));
}

/** Exact chances for each of the targets in one hex, Random Selection among them included. */
export function unitOdds(units: readonly AslUnit[], firing: Firing, aim: Aim, cover: Cover): UnitOdds[] {
  const tallies = units.map((unit) => {
    const effects = (critical: boolean): Weighted<Effect["result"]>[][] =>
      ROLLS.map(({ result: ift }) =>
        every((roll) => effectOn(unit, firing.mortar, cover, critical, ift, roll).result),
      );
    return {
      unit,
      effects: { miss: [], hit: effects(false), critical: effects(true) },
      hits: new Map<Hit, number>(),
      results: new Map<Effect["result"], number>(),
      selected: new Map<Effect["result"], number>(),
    };
  });
  for (const pattern of hitPatterns(units, firing, aim)) {
    for (const [at, { hits }] of tallies.entries()) add(hits, pattern.result[at] ?? "miss", pattern.chance);
    for (const [row, ift] of ROLLS.entries()) {
      const struck = tallies.map(({ effects }, at) => effects[pattern.result[at] ?? "miss"][row] ?? []);
      for (const [at, { unit, results, selected }] of tallies.entries()) {
        for (const { result, chance } of struck[at] ?? []) {
          const weight = pattern.chance * ift.chance * chance;
          add(results, result, weight);
          const places = isVehicle(unit) ? 0 : placesOf(result as InfantryResult);
          if (places === 0) continue;
          const group = struck.filter(([other]) => other?.result === result).length;
          add(selected, result, weight * chanceOfSelection(group, places));
        }
      }
    }
  }
  return tallies.map(({ unit, hits, results, selected }) => {
    const fates = new Map<Fate, number>([["unchanged", hits.get("miss") ?? 0]]);
    for (const [result, weight] of results) {
      const picked = selected.get(result) ?? 0;
      for (const fate of fatesOf(unit, result, true)) add(fates, fate.result, fate.chance * picked);
      for (const fate of fatesOf(unit, result, false))
        add(fates, fate.result, fate.chance * Math.max(0, weight - picked));
    }
    return { hits, results, fates };
  });
}
