import { squaresOn } from "../../../../../activity/squares";
import { roughly } from "../../../../../activity/working/method";
import type { Lengths } from "../../../../../table/lengths";
import { countedInches, countOf, rulesAcross } from "../drawing";
import type { Drawing, Layout, Lesson } from "../lesson";
import { logUniform, OWN_BASE_INCHES, placed } from "../placing";

function squares(lengths: Lengths): Drawing {
  const [size] = lengths.tables;
  const places = [1, 2, 3, 4, 5].map((count) => count * lengths.square);
  return { ...rulesAcross(size, places, lengths), lines: squaresOn(size, lengths.square) };
}

function layout(ends: Pick<Layout, "firer" | "target">, lengths: Lengths): Layout {
  const [size] = lengths.tables;
  const square = lengths.size(lengths.square);
  return {
    size,
    ...ends,
    aids: {
      all: { ...squares(lengths), text: `Count the ${square} squares from the gun to the target.` },
      some: {
        ...rulesAcross(size, [size.width / 2], lengths),
        text: "Only the halfway line is left. Each half is three squares.",
      },
      none: { text: "Find the middle yourself, and see the squares." },
    },
    solution: ({ distance }) =>
      `That is about ${countOf(distance / lengths.square, "square")} of ${square}: ${roughly(countedInches(distance, lengths.square), lengths)}.`,
  };
}

export const halves: Lesson = {
  about: "Use the table's own length as your ruler.",
  example(lengths) {
    const { square } = lengths;
    const y = square * 1.5;
    return layout({ firer: { x: square, y }, target: { x: square * 4, y } }, lengths);
  },
  show(lengths) {
    const { square, size, tables } = lengths;
    const { width } = tables[0];
    return [
      {
        ...rulesAcross(tables[0], [width / 4, width / 2, width * 0.75], lengths),
        text: `Never judge a bare length. Start from one that you know: this table is ${size(width)} long. Halve it by eye, and you have ${size(width / 2)}. Halve it again: ${size(width / 4)}.`,
      },
      {
        ...squares(lengths),
        text: `Now cut each half in three. That makes squares of ${size(square)}, six along the table and four up it. Learn to see them on bare grass.`,
      },
      {
        text: `The gun is one square in, and the target four. Three squares make ${size(square * 3)}. The tape starts at the edge of your base, so take off about ${roughly(OWN_BASE_INCHES, lengths)}.`,
      },
    ];
  },
  deal(chance, lengths) {
    const [size] = lengths.tables;
    const across = logUniform(chance, 13, size.width - 8);
    return layout(placed(chance, size, across, across * chance.uniform(-0.15, 0.15)), lengths);
  },
};
