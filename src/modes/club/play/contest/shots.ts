import type { Chance } from "../../../../chance/random";
import { dealShot } from "../../../../coach/dealer/deal";
import { BANDS } from "../../../../coach/dealer/draws";
import { battlefieldOf } from "../../../../systems/cards/rules/battlefield";
import { mayTarget } from "../../../../systems/cards/rules/order";
import { findWeapon, type Weapon, weaponsWith } from "../../../../systems/cards/rules/weapons";
import { type FiringLine, firingLine, trueDistance } from "../../../../table/firing-line";
import { miniatureAt, type Table, unitAt } from "../../../../table/table";
import { playersView } from "../../../../table/viewpoint";
import type { ContestRecord, ContestShot } from "../../formats/contest-record";

/** For a firer with no indirect weapon. */
const USUAL_BLAST_INCHES = 3;

/** In inches. On a shorter shot the templates would bury both the firer and the target. */
const CONTEST_BAND = { ...BANDS.full, low: 15 };

export type Layout = Pick<ContestShot, "table" | "firer" | "target" | "viewpoint">;

export const lineOfShot = ({ table, firer, target }: Layout): FiringLine =>
  firingLine(miniatureAt(table, firer), miniatureAt(table, target));

export const distanceOf = (shot: Layout): number =>
  trueDistance(lineOfShot(shot), miniatureAt(shot.table, shot.target));

/** None if the firer's own weapon cannot lob a shell. */
export function weaponOfShot(
  { table, firer }: Pick<Layout, "table" | "firer">,
  chosen: Weapon | null,
): Weapon | undefined {
  const weapon = chosen ?? findWeapon(unitAt(table, firer.unit).weapon ?? "", weaponsWith(table.weapons));
  return weapon?.fire === "D" ? undefined : weapon;
}

export const blastOf = (shot: Layout, chosen: Weapon | null): number =>
  weaponOfShot(shot, chosen)?.blast ?? USUAL_BLAST_INCHES;

/** How many pairs of models are tried before settling for one that has been measured already. */
const TRIES = 200;

/** A range this near to one that has been measured may be the next model along, which gives the answer away. */
const FAMILIAR_INCHES = 2;

/**
 * A shot between two units of a saved table. As far as the table allows, and in this order, it has not been
 * measured, crosses the sides, has an unfamiliar range and is fired by an indirect weapon.
 */
export function shotOn(
  table: Table,
  chance: Chance,
  measured: readonly number[],
  units: { firer?: number; target?: number } = {},
): Layout | null {
  const { models } = battlefieldOf(table);
  const within = (unit: number | undefined): typeof models =>
    models.filter(({ ref }) => unit === undefined || ref.unit === unit);
  const firers = chance.shuffled(within(units.firer)).slice(0, TRIES);
  const targets = chance.shuffled(within(units.target)).slice(0, TRIES);
  const viewpoint = playersView(table.size);
  let best: { layout: Layout; faults: number } | null = null;
  for (const firer of firers) {
    const lobs = weaponOfShot({ table, firer: firer.ref }, null) !== undefined;
    for (const target of targets.filter((model) => mayTarget(firer, model))) {
      const layout = { table, viewpoint, firer: firer.ref, target: target.ref };
      const distance = distanceOf(layout);
      const faults = [
        measured.includes(distance),
        firer.side === target.side,
        measured.some((known) => Math.abs(known - distance) < FAMILIAR_INCHES),
        !lobs,
      ].reduce((weight, fault) => weight * 2 + Number(fault), 0);
      if (faults === 0) return layout;
      if (!best || faults < best.faults) best = { layout, faults };
    }
  }
  return best?.layout ?? null;
}

export const measuredIn = ({ rounds }: ContestRecord): number[] => rounds.map(({ distance }) => distance);

export function nextLayout(record: ContestRecord, chance: Chance): Layout | null {
  if (record.source) return shotOn(record.source, chance, measuredIn(record));
  const { table, firer, target, viewpoint } = dealShot(chance, {
    band: CONTEST_BAND,
    weapons: record.weapon ? [record.weapon] : [],
  });
  return { table, firer, target, viewpoint };
}
