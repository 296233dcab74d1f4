import { missOf, type Shot } from "../../../../coach/shot";
import type { Lengths } from "../../../../table/lengths";

export const percent = (value: number): string => `${Math.round(value).toLocaleString("en")}%`;

/** "8% short", from a signed percentage. */
export const leanWording = (signed: number): string =>
  Math.abs(signed) < 0.5 ? "on the mark" : `${percent(Math.abs(signed))} ${signed < 0 ? "short" : "long"}`;

/** "2.5″ short (8%)". Players think in lengths, so that comes first. */
export function missWording(shot: Shot, lengths: Lengths): string {
  if (!lengths.compared(shot.guess, shot.distance).gap) return "Spot on";
  const miss = missOf(shot);
  return `${lengths.miss(shot.guess, shot.distance)} (${miss < 0.5 ? "under 1%" : percent(miss)})`;
}
