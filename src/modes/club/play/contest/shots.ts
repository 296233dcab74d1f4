import type { Gun } from "../../../../activity/order";
import { findWeapon, mayTarget } from "../../../../activity/order";
import type { Chance } from "../../../../chance/random";
import { dealShot } from "../../../../coach/dealer/deal";
import { BANDS } from "../../../../coach/dealer/draws";
import { battlefieldOf } from "../../../../table/battlefield";
import { type FiringLine, firingLine, trueDistance } from "../../../../table/firing-line";
import { miniatureAt, type Table, unitAt } from "../../../../table/table";
import { playersView } from "../../../../table/viewpoint";
import type { ContestShot } from "../../formats/contest-record";
import type { Contest } from "./state";

/** For a firer with no indirect weapon. */
const USUAL_BLAST_INCHES = 3;

/** In inches. On a shorter shot the templates would bury both the firer and the target. */
const CONTEST_BAND = { ...BANDS.full, low: 15 };

export type ShotLaid = Pick<ContestShot, "table" | "firer" | "target" | "viewpoint">;

export const lineOfShot = ({ table, firer, target }: ShotLaid): FiringLine =>
  firingLine(miniatureAt(table, firer), miniatureAt(table, target));

export const distanceOf = (shot: ShotLaid): number =>
  trueDistance(lineOfShot(shot), miniatureAt(shot.table, shot.target));

/** None if the firer's own weapon cannot lob a shell. */
export function weaponOfShot(
  { table, firer }: Pick<ShotLaid, "table" | "firer">,
  { gunnery, weapon: chosen }: Pick<Contest, "gunnery" | "weapon">,
): Gun | undefined {
  const weapon =
    chosen ?? findWeapon(gunnery.carried(unitAt(table, firer.unit)) ?? "", gunnery.weapons(table));
  return weapon?.fire === "D" ? undefined : weapon;
}

export const blastOf = (shot: ShotLaid, contest: Contest): number =>
  weaponOfShot(shot, contest)?.blast ?? USUAL_BLAST_INCHES;

/** How many pairs of models are tried before settling for one that has been measured already. */
const TRIES = 200;

/** A range this near to one that has been measured may be the next model along, which gives the answer away. */
const FAMILIAR_INCHES = 2;

/**
 * A shot between two units of a saved table. As far as the table allows, and in this order, it has not been
 * measured, crosses the sides, has an unfamiliar range and is fired by an indirect weapon.
 */
export function shotOn(
  { gunnery, rounds }: Contest,
  table: Table,
  chance: Chance,
  units: { firer?: number; target?: number } = {},
): ShotLaid | null {
  const measured = rounds.map(({ distance }) => distance);
  const { models } = battlefieldOf(table);
  const within = (unit: number | undefined): typeof models =>
    models.filter(({ ref }) => unit === undefined || ref.unit === unit);
  const firers = chance.shuffled(within(units.firer)).slice(0, TRIES);
  const targets = chance.shuffled(within(units.target)).slice(0, TRIES);
  const viewpoint = playersView(table.size);
  let best: { laid: ShotLaid; faults: number } | null = null;
  for (const firer of firers) {
    const lobs = weaponOfShot({ table, firer: firer.ref }, { gunnery, weapon: null }) !== undefined;
    for (const target of targets.filter((model) => mayTarget(firer, model))) {
      const laid = { table, viewpoint, firer: firer.ref, target: target.ref };
      const distance = distanceOf(laid);
      const faults = [
        measured.includes(distance),
        firer.side === target.side,
        measured.some((known) => Math.abs(known - distance) < FAMILIAR_INCHES),
        !lobs,
      ].reduce((weight, fault) => weight * 2 + Number(fault), 0);
      if (faults === 0) return laid;
      if (!best || faults < best.faults) best = { laid, faults };
    }
  }
  return best?.laid ?? null;
}

export function nextShot(contest: Contest, chance: Chance): ShotLaid | null {
  const { gunnery, source, weapon: chosen } = contest;
  if (source) return shotOn(contest, source, chance);
  const { table, weapon, firer, target, viewpoint } = dealShot(chance, {
    gunnery,
    band: CONTEST_BAND,
    weapons: chosen ? [chosen] : [],
  });
  // A chosen weapon may be the host's own, and a generic one is nobody's, so the table must name neither.
  const gun = unitAt(table, firer.unit);
  const units = table.units.with(
    firer.unit,
    chosen || !findWeapon(weapon.name, gunnery.weapons(table)) ? gun : gunnery.armed(gun, weapon.name),
  );
  return { table: { ...table, units }, firer, target, viewpoint };
}
