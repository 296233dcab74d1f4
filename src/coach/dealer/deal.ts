import type { Gunnery } from "../../activity/gunnery";
import type { Gun, Order } from "../../activity/order";
import { type Chance, chanceFrom, seeded } from "../../chance/random";
import { type Battlefield, battlefieldOf, combatantAt } from "../../table/battlefield";
import { BANDS, type Band, bandOn, type Draws, drawShot, longestShot, type WeakSpot } from "./draws";
import {
  type Arsenal,
  type Battery,
  batteryOf,
  GUESS_LIMITS,
  genericBatteries,
  lobs,
  takingAnyGuess,
} from "./guns";
import { type DealtShot, layOut } from "./lay-out";
import { type Setting, USUAL_SETTING } from "./setting";

export type { DealtShot };

export type DealOptions = Arsenal &
  Partial<Setting> & {
    readonly band?: Band;
    /** The first of these that suits is dealt by name, and only within its range. With none, the gun is generic. */
    readonly weapons?: readonly Gun[];
    readonly weakSpot?: WeakSpot;
    /** For a generic gun, in place of the three values that would be drawn. */
    readonly draws?: Draws;
  };

/** Any narrower, and the weapon's range would be the answer. */
const NARROWEST_BAND = 1.3;

/** The part of the band that the weapon reaches, or else the part of the table. */
function bandFor({ minRange, maxRange }: Gun, bands: readonly Band[]): Band | undefined {
  return bands
    .map(({ low, high }) => ({ low: Math.max(low, minRange), high: Math.min(high, maxRange ?? Infinity) }))
    .find(({ low, high }) => high >= low * NARROWEST_BAND);
}

/** Whether the rules forbid the shot at any guess, as they may when the gun cannot see its target. */
export function isRefused(
  gunnery: Gunnery,
  field: Battlefield,
  { weapon, ...shot }: Pick<DealtShot, "weapon" | "firer" | "target">,
): boolean {
  const [firer, target] = [shot.firer, shot.target].map((ref) => combatantAt(field, ref));
  if (!firer || !target) return true;
  const order: Order = {
    firer,
    target,
    weapon,
    ammunition: gunnery.ammunition(weapon)[0].value,
    conventions: { tapeFrom: "edge" },
    mode: "indirect",
    guess: GUESS_LIMITS.low,
  };
  return gunnery.refusal(field, order) !== null;
}

/** One indirect shot on a table of its own, which can be won only by judging the distance. */
export function dealShot(chance: Chance, options: DealOptions): DealtShot {
  const setting = { ...USUAL_SETTING, ...options };
  const asked = bandOn(setting.size, options.band ?? BANDS.full);
  const bands = [asked, { low: BANDS.full.low, high: longestShot(setting.size) }];
  const named = options.weapons?.find((weapon) => lobs(weapon) && bandFor(weapon, bands));
  const draws =
    options.draws ?? drawShot(chance, (named && bandFor(named, bands)) ?? asked, options.weakSpot);
  const gun: Battery = named
    ? { ...batteryOf(options, named), weapon: takingAnyGuess(named) }
    : chance.pick(genericBatteries(options));
  const plan = { ...setting, ...draws, gun, measuredTo: "centre" } as const;
  const shot = layOut(chance, plan);
  if (!shot.hidden) return shot;
  // A gun that must see its target gives way to one that need not. With no such gun, the target is in the open.
  const field = battlefieldOf(shot.table);
  const firesBlind = ({ weapon }: Battery): boolean =>
    !isRefused(options.gunnery, field, { ...shot, weapon });
  if (firesBlind(gun)) return shot;
  const other = named ? undefined : genericBatteries(options).find(firesBlind);
  return layOut(chance, other ? { ...plan, gun: other } : { ...plan, hidden: false });
}

/** False where every gun that could be dealt must see its target. */
export function dealsHidden(options: DealOptions): boolean {
  const chance = chanceFrom(seeded("hidden"));
  const band = bandOn(options.size ?? USUAL_SETTING.size, options.band ?? BANDS.full);
  return dealShot(chance, { ...options, draws: { ...drawShot(chance, band), hidden: true } }).hidden;
}
