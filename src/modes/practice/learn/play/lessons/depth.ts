import { roughly, shareOfSide } from "../../../../../activity/working/method";
import type { Lengths } from "../../../../../table/lengths";
import type { TableSize } from "../../../../../table/table";
import { project, type Viewpoint } from "../../../../../table/viewpoint";
import { labelAt, lineFrom, rulesDeep, together } from "../drawing";
import type { Drawing, Layout, Lesson } from "../lesson";
import { logUniform, placed } from "../placing";

const bands = (lengths: Lengths): Drawing =>
  rulesDeep(
    lengths.tables[0],
    [1, 2, 3].map((count) => count * lengths.square),
    lengths,
  );

const diagonals = ({ width, depth }: TableSize): Drawing => ({
  lines: [lineFrom({ x: 0, y: 0 }, { x: width, y: depth }), lineFrom({ x: width, y: 0 }, { x: 0, y: depth })],
});

/** How deep the spot is that appears midway between the near and the far edge. */
function seemingMiddle({ width, depth }: TableSize, viewpoint: Viewpoint): number {
  const rangeTo = (y: number): number => project(viewpoint, { x: width / 2, y, z: 0 }).depth;
  return (depth * rangeTo(0)) / (rangeTo(0) + rangeTo(depth));
}

function layout(ends: Pick<Layout, "firer" | "target">, lengths: Lengths): Layout {
  const [size] = lengths.tables;
  return {
    size,
    ...ends,
    aids: {
      all: {
        ...bands(lengths),
        text: `Every band is ${lengths.size(lengths.square)}, however thin it looks.`,
      },
      some: {
        ...diagonals(size),
        text: `The diagonals cross at the middle, ${lengths.size(size.depth / 2)} in.`,
      },
      none: { text: "Cross the diagonals in your head, and give the far half its due." },
    },
    solution: ({ deep }) => `It is ${shareOfSide(deep, size.depth, lengths)}.`,
  };
}

export const depth: Lesson = {
  about: "The far half of the table is bigger than it looks.",
  example(lengths) {
    const { square } = lengths;
    const x = square * 4.5;
    return layout({ firer: { x, y: square / 2 }, target: { x, y: square * 3.5 } }, lengths);
  },
  show(lengths, viewpoint) {
    const { square, size, tables } = lengths;
    const { width, depth } = tables[0];
    const y = seemingMiddle(tables[0], viewpoint);
    const seeming = lineFrom({ x: 0, y }, { x: width, y }, "dashed", "warning");
    return [
      {
        lines: [seeming],
        labels: [labelAt({ x: width / 2, y }, "Halfway?", "warning")],
        text: `From where you stand, this line looks halfway up the table. It is only ${roughly(y, lengths)} in, out of ${size(depth)}. Ground shrinks as it goes away from you.`,
      },
      {
        ...together(diagonals(tables[0]), {
          lines: [seeming],
          labels: [labelAt({ x: width / 2, y: depth / 2 }, `The middle: ${size(depth / 2)}`, "truth")],
        }),
        text: "Join the corners instead. The diagonals cross at the true middle, wherever you stand.",
      },
      {
        ...bands(lengths),
        text: `Halve each half. All four bands are ${size(square)}, though the far one looks a sliver. Count bands, and never trust how long the gap looks.`,
      },
      {
        text: `Half a band, two whole ones, and half of the far one. Three bands make ${size(square * 3)}, less your own base.`,
      },
    ];
  },
  deal(chance, lengths) {
    const [size] = lengths.tables;
    const deep = logUniform(chance, 12, size.depth - 6.5);
    return layout(placed(chance, size, deep * chance.uniform(0, 0.2), deep), lengths);
  },
};
