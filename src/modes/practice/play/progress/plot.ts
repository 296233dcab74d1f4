/** Places in a plot run from 0 to 1, from its bottom left corner. */
export type Place = readonly [x: number, y: number];

export type Axis = {
  readonly label: string;
  readonly ticks: readonly { readonly at: number; readonly label: string }[];
};

/** A median with the middle half of the shots round it. */
export type Box = {
  readonly x: number;
  readonly low: number;
  readonly middle: number;
  readonly high: number;
};

export type Mark = "dot" | "ring" | "reference" | "line" | "band" | "box";

/** A plot as plain data, ready to draw. A dot or ring whose y is outside 0 to 1 is off the scale. */
export type Plot = {
  readonly title: string;
  /** What the plot shows, in words. */
  readonly summary: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly dots: readonly Place[];
  readonly rings?: readonly Place[];
  /** Where a perfect guess would lie. */
  readonly reference?: readonly Place[];
  readonly line?: readonly Place[];
  /** The outline of a shaded area. */
  readonly band?: readonly Place[];
  readonly boxes?: readonly Box[];
  /** Words for the top left and bottom right corners. */
  readonly corners?: readonly [top: string, bottom: string];
  readonly key: Readonly<Partial<Record<Mark, string>>>;
  /** The same figures as a table. The first row holds the headings. */
  readonly table: readonly (readonly string[])[];
};

/** A round step that covers `span` in at most `most` steps. */
export function roundStep(span: number, most: number): number {
  const least = span / most;
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
}

/** The multiples of `step` from `low` to `high`, placed on an axis with those ends. */
export function ticksOver(
  low: number,
  high: number,
  step: number,
  label: (value: number) => string,
): Axis["ticks"] {
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => {
    const value = (first + index) * step;
    return { at: (value - low) / (high - low), label: label(value) };
  });
}
