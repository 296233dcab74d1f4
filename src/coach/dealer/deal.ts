import type { Gunnery } from "../../activity/gunnery";
import type { Gun } from "../../activity/order";
import { directReach } from "../../activity/order";
import type { Chance } from "../../chance/random";
import { STANDARD_SIZE, type TableSize } from "../../table/table";
import { BANDS, type Band, bandOn, drawShot, longestShot, type WeakSpot } from "./draws";
import type { Battery, Theme } from "./forces";
import { batteriesFor } from "./forces";
import { type DealtShot, layOut } from "./lay-out";

export type { DealtShot };

export type DealOptions = {
  readonly gunnery: Gunnery;
  readonly size?: TableSize;
  readonly band?: Band;
  readonly theme?: Theme;
  /** The player's own. Where none of them suits the shot, the theme's are dealt. */
  readonly weapons?: readonly Gun[];
  readonly weakSpot?: WeakSpot;
};

/** In inches. */
export const GUESS_LIMITS = { low: 1, high: 120 } as const;

const USUAL = { size: STANDARD_SIZE, band: BANDS.full, theme: "twentieth-century" } as const;

/** A printed range would be a hint, so every weapon takes any guess. */
export function drawIndirectGun(
  chance: Chance,
  { gunnery, theme = USUAL.theme, weapons }: DealOptions,
): Battery {
  const { weapon, troop } = chance.pick(batteriesFor(gunnery, theme, "indirect", weapons));
  return { troop, weapon: { ...weapon, minRange: GUESS_LIMITS.low, maxRange: GUESS_LIMITS.high } };
}

/** One indirect shot on a table of its own, which can be won only by judging the distance. */
export function dealShot(chance: Chance, options: DealOptions): DealtShot {
  const { size = USUAL.size, band = USUAL.band, theme = USUAL.theme } = options;
  const draws = drawShot(chance, bandOn(size, band), options.weakSpot);
  const gun = drawIndirectGun(chance, options);
  return layOut(chance, { ...draws, size, theme, gun, measuredTo: "centre" });
}

const DOUBT = 0.2;

const reachOf = (weapon: Gun): number => directReach(weapon) ?? Infinity;

/** A direct shot in the open, whose `distance` to the edge of the target's base is within a fifth of the reach. */
export function dealDoubtfulShot(chance: Chance, options: DealOptions): DealtShot {
  const { size = USUAL.size, theme = USUAL.theme } = options;
  const suits = (weapon: Gun): boolean =>
    reachOf(weapon) >= BANDS.full.low && reachOf(weapon) * (1 + DOUBT) <= longestShot(size);
  const gun = chance.pick(batteriesFor(options.gunnery, theme, "direct", options.weapons, suits));
  const distance = reachOf(gun.weapon) * chance.uniform(1 - DOUBT, 1 + DOUBT);
  const angle = chance.uniform(0, 90);
  return layOut(chance, { distance, angle, hidden: false, size, theme, gun, measuredTo: "edge" });
}
