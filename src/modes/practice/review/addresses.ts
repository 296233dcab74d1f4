import type { RecordedRound } from "../../../coach/record";
import { prepareRetry } from "../from-record";

export const summaryAddress = (id: string): string => `#/review/${encodeURIComponent(id)}`;
export const shotAddress = (id: string, number: number): string =>
  `#/shot/${number}/${encodeURIComponent(id)}`;

/** A mistyped escape names no round. */
export const idIn = (part: string): string => new URLSearchParams(`id=${part}`).get("id") ?? "";

/** `onHere` deals again where the address is the one already open. */
export function goTo(address: string, onHere?: () => void): void {
  if (location.hash === address) onHere?.();
  else location.assign(address);
}

export const retry = (misses: RecordedRound["shots"], onHere?: () => void): Promise<void> =>
  prepareRetry(misses).then(() => goTo("#/practice/retry", onHere));
