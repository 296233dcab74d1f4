import { isSound, missOf, type Shot } from "./shot";
import { ascending, quantile } from "./statistics";

export const FEWEST_SHOTS = 15;
export const TYPICAL_WINDOW = 50;

/** Percent. `low` to `high` holds the player's true median at least 95% of the time. */
export type TypicalMiss = { readonly miss: number; readonly low: number; readonly high: number };

/** Of six shots or more. */
export function medianMiss(shots: readonly Shot[]): TypicalMiss {
  const misses = ascending(shots.map(missOf));
  const count = misses.length;
  const rank = Math.floor((count + 1) / 2 - Math.sqrt(count));
  return {
    miss: quantile(misses, 0.5),
    low: misses[rank - 1] as number,
    high: misses[count - rank] as number,
  };
}

/** The median miss of the last 50 of these rated shots, which come oldest first. */
export function typicalMiss(rated: readonly Shot[]): TypicalMiss | undefined {
  const shots = rated.filter(isSound).slice(-TYPICAL_WINDOW);
  return shots.length < FEWEST_SHOTS ? undefined : medianMiss(shots);
}

export type Trend = {
  readonly direction: "improved" | "worse" | "unclear";
  readonly since: "start" | "lately";
  readonly before: TypicalMiss;
};

/**
 * The last 50 shots against the 50 before them, and failing that against the first 50.
 * A change is named only when the two intervals do not overlap.
 */
export function trendOf(rated: readonly Shot[]): Trend | undefined {
  const now = typicalMiss(rated);
  const earlier = rated.filter(isSound).slice(0, -TYPICAL_WINDOW);
  const against = (shots: readonly Shot[], since: Trend["since"]): Trend | undefined => {
    const before = typicalMiss(shots);
    if (!now || !before) return undefined;
    const direction = now.high < before.low ? "improved" : now.low > before.high ? "worse" : "unclear";
    return { direction, since, before };
  };
  const lately = against(earlier, "lately");
  const overall = against(earlier.slice(0, TYPICAL_WINDOW), "start");
  return lately?.direction === "unclear" && overall?.direction !== "unclear" ? overall : lately;
}
