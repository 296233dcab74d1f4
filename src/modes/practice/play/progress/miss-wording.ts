import { missOf, type Shot } from "../../../../coach/shot";
import { INCHES } from "../../../../table/lengths";

export const percent = (value: number): string => `${Math.round(value).toLocaleString("en")}%`;

/** "8% short", from a signed percentage. */
export const leanWording = (signed: number): string =>
  Math.abs(signed) < 0.5 ? "on the mark" : `${percent(Math.abs(signed))} ${signed < 0 ? "short" : "long"}`;

/** "2.5″ short (8%)". Players think in inches, so those come first. */
export function missWording(shot: Shot): string {
  const inches = INCHES.miss(shot.guess, shot.distance);
  if (!inches.includes("″")) return "Spot on";
  const miss = missOf(shot);
  return `${inches} (${miss < 0.5 ? "under 1%" : percent(miss)})`;
}
