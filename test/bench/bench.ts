import type { Browser } from "@playwright/test";

/** What each `*.bench.ts` is given: a browser of its own, and the built app's address, which ends in a slash. */
export type Bench = { readonly browser: Browser; readonly url: string };

/** One line of the report. A figure that is only for information has no target. */
export type Row = {
  readonly measure: string;
  readonly figure: string;
  readonly target?: string;
  readonly met?: boolean;
};

/** The default export of each `*.bench.ts`. */
export type Benchmark = (bench: Bench) => Promise<Row[]>;

export const written = (value: number, unit = ""): string =>
  `${value.toLocaleString("en-GB", { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 })} ${unit}`.trim();

/** `detail` follows the figure in brackets: the two times behind a ratio, say. */
export const atMost = (measure: string, value: number, limit: number, unit = "", detail = ""): Row => ({
  measure,
  figure: written(value, unit) + (detail && ` (${detail})`),
  target: limit === 0 ? written(0, unit) : `at most ${written(limit, unit)}`,
  met: value <= limit,
});

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/** This process's own time for the work, which other programs on the machine do not stretch. */
export function cpuMs(work: () => unknown): number {
  const started = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}
