import type { Chance } from "../../chance/random";
import { dealShot } from "../../coach/dealer/deal";
import type { ContestRecord, ContestShot } from "../../formats/contest-record";
import { battlefieldOf } from "../../rules/cards/battlefield";
import type { CardTable } from "../../rules/cards/facts";
import { mayTarget } from "../../rules/cards/order";
import { findWeapon, type Weapon, weaponsWith } from "../../rules/cards/weapons";
import { type FiringLine, firingLine, trueDistance } from "../../table/firing-line";
import { miniatureAt, unitAt } from "../../table/table";
import { playersView } from "../../table/viewpoint";

/** For a firer whose weapon has no template of its own. */
const USUAL_BLAST_INCHES = 3;

export type Layout = Pick<ContestShot, "table" | "firer" | "target" | "viewpoint">;

export const lineOfShot = ({ table, firer, target }: Layout): FiringLine =>
  firingLine(miniatureAt(table, firer), miniatureAt(table, target));

export const distanceOf = (shot: Layout): number =>
  trueDistance(lineOfShot(shot), miniatureAt(shot.table, shot.target));

export function weaponOfShot({ table, firer }: Layout, chosen: Weapon | null): Weapon | undefined {
  return chosen ?? findWeapon(unitAt(table, firer.unit).weapon ?? "", weaponsWith(table.weapons));
}

export const blastOf = (shot: Layout, chosen: Weapon | null): number =>
  weaponOfShot(shot, chosen)?.blast ?? USUAL_BLAST_INCHES;

/** How many pairs of models are tried before settling for one that has been measured already. */
const TRIES = 200;

/** A shot between two units of a saved table: across the sides if it can, and not one that the room has measured. */
export function shotOn(
  table: CardTable,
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
    for (const target of targets.filter((model) => mayTarget(firer, model))) {
      const layout = { table, viewpoint, firer: firer.ref, target: target.ref };
      const faults = (measured.includes(distanceOf(layout)) ? 2 : 0) + (firer.side === target.side ? 1 : 0);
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
    weapons: record.weapon ? [record.weapon] : [],
  });
  return { table, firer, target, viewpoint };
}
