import { findWeapon, type Gun, mayTarget } from "../../activity/order";
import type { Chance } from "../../chance/random";
import { battlefieldOf, type Combatant } from "../../table/battlefield";
import { firingLine, trueDistance } from "../../table/firing-line";
import { type Table, unitAt } from "../../table/table";
import { drawViewpoint } from "./camera";
import { isRefused } from "./deal";
import { BANDS } from "./draws";
import { type Arsenal, GUESS_LIMITS, genericBatteries, lobs, takingAnyGuess } from "./guns";
import type { DealtShot } from "./lay-out";

/** Of each side of a shot, so that the largest table is dealt as quickly as any. */
const MOST_TRIED = 24;

export type ShotOnTable = Pick<DealtShot, "table" | "weapon" | "named" | "firer" | "target" | "viewpoint">;

type Pair = { readonly firer: Combatant; readonly target: Combatant; readonly distance: number };

/** One model from each of some units, since a shot between the same two units would repeat the last. */
function pairsOn(chance: Chance, table: Table, arsenal: Arsenal): Pair[] {
  const byUnit = new Map<number, Combatant[]>();
  for (const model of battlefieldOf(table).models)
    byUnit.set(model.ref.unit, [...(byUnit.get(model.ref.unit) ?? []).slice(-MOST_TRIED), model]);
  const models = chance.shuffled([...byUnit.values()]).map((unit) => chance.pick(unit));
  const hasGun = (model: Combatant): number => Number(weaponOf(arsenal, table, model) !== undefined);
  const firers = models.toSorted((one, other) => hasGun(other) - hasGun(one)).slice(0, MOST_TRIED);
  return firers.flatMap((firer) =>
    models
      .slice(0, MOST_TRIED)
      .filter((target) => mayTarget(firer, target))
      .map((target) => ({ firer, target, distance: trueDistance(firingLine(firer, target), target) }))
      .filter(({ distance }) => distance >= GUESS_LIMITS.low && distance <= GUESS_LIMITS.high),
  );
}

function weaponOf({ gunnery }: Arsenal, table: Table, { ref }: Combatant): Gun | undefined {
  const weapon = findWeapon(gunnery.carried(unitAt(table, ref.unit)) ?? "", gunnery.weapons(table));
  return weapon && lobs(weapon) ? weapon : undefined;
}

/**
 * Shots between the units of a player's table, as many as `count` if it has so many different ones. The best come
 * first: those that cross the sides, are worth guessing, and are fired by a gun that reaches.
 */
export function dealOnTable(chance: Chance, table: Table, arsenal: Arsenal, count: number): ShotOnTable[] {
  const field = battlefieldOf(table);
  const spotters = genericBatteries(arsenal).map(({ weapon }) => ({ ...weapon, name: "Ranging shot" }));
  const ranked = chance.shuffled(pairsOn(chance, table, arsenal)).map((pair) => {
    const own = weaponOf(arsenal, table, pair.firer);
    const named =
      own && pair.distance >= own.minRange && pair.distance <= (own.maxRange ?? Infinity) ? own : undefined;
    const faults = [pair.distance < BANDS.full.low, pair.firer.side === pair.target.side, !named];
    return { ...pair, named, rank: faults.reduce((weight, fault) => weight * 2 + Number(fault), 0) };
  });
  const shots: ShotOnTable[] = [];
  const used = new Set<string>();
  for (const { firer, target, named } of ranked.sort((one, other) => one.rank - other.rank)) {
    const key = [firer.ref.unit, target.ref.unit].sort().join();
    if (used.has(key) || shots.length === count) continue;
    const weapon = (named ? [takingAnyGuess(named)] : spotters).find(
      (gun) => !isRefused(arsenal.gunnery, field, { weapon: gun, firer: firer.ref, target: target.ref }),
    );
    if (!weapon) continue;
    used.add(key);
    const viewpoint = drawViewpoint(chance, table.size, [firer, target], chance.uniform(0, 90));
    shots.push({ table, weapon, named, firer: firer.ref, target: target.ref, viewpoint });
  }
  return chance.shuffled(shots);
}
