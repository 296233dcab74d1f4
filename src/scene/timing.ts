import type { Timing } from "../activity/stage";

/** How far through its timing something is, from 0 to 1. Null before it starts. */
export function progressOf(timing: Timing | undefined, seconds: number): number | null {
  if (!timing) return 1;
  if (seconds < timing.start) return null;
  return timing.seconds > 0 ? Math.min(1, (seconds - timing.start) / timing.seconds) : 1;
}

/** The items that have started, each with its progress. */
export function started<Item extends { readonly timing?: Timing }>(
  items: readonly Item[] | undefined,
  seconds: number,
): [item: Item, progress: number][] {
  const shown: [Item, number][] = [];
  for (const item of items ?? []) {
    const progress = progressOf(item.timing, seconds);
    if (progress !== null) shown.push([item, progress]);
  }
  return shown;
}

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;
export const easeInOut = (share: number): number => share * share * (3 - 2 * share);
