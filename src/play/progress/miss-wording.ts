import { missOf, type Shot } from "../../coach/shot";
import { formatInches } from "../../table/length";

/** "1 shot", "1,200 shots". */
export const counted = (count: number, thing: string): string =>
  `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

export const percent = (value: number): string => `${Math.round(value).toLocaleString("en")}%`;

/** "8% short", from a signed percentage. */
export const leanWording = (signed: number): string =>
  Math.abs(signed) < 0.5 ? "on the mark" : `${percent(Math.abs(signed))} ${signed < 0 ? "short" : "long"}`;

/** "2.5″ short (8%)". Players think in inches, so those come first. */
export function missWording(shot: Shot): string {
  const over = shot.guess - shot.distance;
  if (Math.abs(over) < 0.05) return "Spot on";
  const miss = missOf(shot);
  return `${formatInches(Math.abs(over))} ${over < 0 ? "short" : "long"} (${miss < 0.5 ? "under 1%" : percent(miss)})`;
}
