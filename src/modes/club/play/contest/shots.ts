import type { Gun } from "../../../../activity/order";
import { findWeapon, mayTarget } from "../../../../activity/order";
import type { Chance } from "../../../../chance/random";
import { dealShot } from "../../../../coach/dealer/deal";
import { BANDS } from "../../../../coach/dealer/draws";
import { RANKED_ARMIES } from "../../../../coach/dealer/ranked-armies";
import { battlefieldOf } from "../../../../table/battlefield";
import { type FiringLine, firingLine, trueDistance } from "../../../../table/firing-line";
import { miniatureAt, type Table, unitAt } from "../../../../table/table";
import { playersView } from "../../../../table/viewpoint";
import type { ContestRound, ShotLaid } from "../../formats/contest-record";
import { shotOnPhoto } from "./photo-shot";
import { type Contest, chosenVariant } from "./state";

/** For a firer with no indirect weapon. */
const USUAL_BLAST_INCHES = 3;

/** In inches. On a shorter shot the templates would bury both the firer and the target. */
const CONTEST_BAND = { ...BANDS.full, low: 15 };

/** A photograph knows the middle of a base, but not its size. */
export const lineOfShot = ({ table, firer, target, photo }: ShotLaid): FiringLine =>
  firingLine(miniatureAt(table, firer), miniatureAt(table, target), photo ? "centre" : "edge");

export const distanceOf = (shot: ShotLaid): number =>
  trueDistance(lineOfShot(shot), miniatureAt(shot.table, shot.target));

/** None if the firer's own weapon cannot lob a shell. */
export function weaponOfShot(
  { table, firer, gun }: Pick<ShotLaid, "table" | "firer" | "gun">,
  { gunneryOf, weapon: chosen }: Pick<Contest, "gunneryOf" | "weapon">,
): Gun | undefined {
  const gunnery = gunneryOf(table.system);
  const weapon =
    chosen ?? gun ?? findWeapon(gunnery.carried(unitAt(table, firer.unit)) ?? "", gunnery.weapons(table));
  return weapon?.fire === "D" ? undefined : weapon;
}

/** null for a weapon with no template, such as a cannon. */
export function blastOf(shot: ShotLaid, contest: Contest): number | null {
  const weapon = weaponOfShot(shot, contest);
  return weapon ? weapon.blast : USUAL_BLAST_INCHES;
}

/** Where the two models stand, whichever of them fires. */
const pairOf = ({ table, firer, target }: ShotLaid): string =>
  [firer, target]
    .map((ref) => miniatureAt(table, ref))
    .map(({ x, y }) => `${x},${y}`)
    .sort()
    .join(" ");

/** A round of version 1 is known only by its distance. */
function measuredIn(rounds: readonly ContestRound[]): (shot: ShotLaid) => boolean {
  const known = new Set(rounds.map(({ laid, distance }) => (laid ? pairOf(laid) : distance)));
  return (shot) =>
    known.has(pairOf(shot)) ||
    [shot, { ...shot, firer: shot.target, target: shot.firer }].some((way) => known.has(distanceOf(way)));
}

export type ShotFound = ShotLaid | "noShot" | "ranOut" | "noPair";

/** How many firers are tried, and how many targets for each. */
const TRIES = 200;

/** A range this near to one that has been measured may be the next model along, which gives the answer away. */
const FAMILIAR_INCHES = 2;

/**
 * A shot between two units of a saved table that has not been measured. As far as the table allows, and in this
 * order, it crosses the sides, has an unfamiliar range and is fired by an indirect weapon.
 */
export function shotOn(
  { gunneryOf, rounds }: Contest,
  table: Table,
  chance: Chance,
  units: { firer?: number; target?: number } = {},
): ShotFound {
  const measured = rounds.map(({ distance }) => distance);
  const isMeasured = measuredIn(rounds);
  let lack: ShotFound = "noShot";
  const { models } = battlefieldOf(table);
  const within = (unit: number | undefined): typeof models =>
    models.filter(({ ref }) => unit === undefined || ref.unit === unit);
  const firers = chance.shuffled(within(units.firer)).slice(0, TRIES);
  const targets = chance.shuffled(within(units.target)).slice(0, TRIES);
  const viewpoint = playersView(table.size);
  let best: { laid: ShotLaid; faults: number } | null = null;
  for (const firer of firers) {
    const lobs = weaponOfShot({ table, firer: firer.ref }, { gunneryOf, weapon: null }) !== undefined;
    for (const target of targets.filter((model) => mayTarget(firer, model))) {
      const laid = { table, viewpoint, firer: firer.ref, target: target.ref };
      lack = "ranOut";
      if (isMeasured(laid)) continue;
      const distance = distanceOf(laid);
      const faults = [
        firer.side === target.side,
        measured.some((known) => Math.abs(known - distance) < FAMILIAR_INCHES),
        !lobs,
      ].reduce((weight, fault) => weight * 2 + Number(fault), 0);
      if (faults === 0) return laid;
      if (!best || faults < best.faults) best = { laid, faults };
    }
  }
  return best?.laid ?? lack;
}

export function nextShot(contest: Contest, chance: Chance): ShotFound {
  const { system, source, weapon: chosen } = contest;
  const gunnery = contest.gunneryOf(system);
  const variant = chosenVariant(contest);
  if (contest.photo) return shotOnPhoto(contest.photo, contest, chance) ?? "noPair";
  if (source) return shotOn(contest, source, chance);
  const { table, weapon, firer, target, viewpoint } = dealShot(chance, {
    gunnery,
    band: CONTEST_BAND,
    armies: gunnery.charges && RANKED_ARMIES,
    weapons: chosen ? [chosen] : variant ? chance.shuffled(gunnery.weapons(variant.facts)) : [],
    ...(variant && { theme: "fantasy", facts: variant.facts }),
  });
  // A chosen weapon may be the host's own, and a generic one is nobody's, so the table must name neither.
  const dealt = { ...table, ...(variant && { system, ...variant.facts }) };
  return { table: dealt, firer, target, viewpoint, gun: weapon, isDealt: true };
}
