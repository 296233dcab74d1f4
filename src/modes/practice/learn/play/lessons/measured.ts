import type { Lengths } from "../../../../../table/lengths";
import { miniatureOf } from "../../../../../table/table";
import { labelAt, lineFrom, span, together } from "../drawing";
import type { Drawing, Layout, Lesson } from "../lesson";

/** In inches: the gun's place along the table and behind its line, and the enemy's move and how far aside they are. */
type Battle = { readonly x: number; readonly back: number; readonly moved: number; readonly aside: number };

/** The armies deploy a square in from each edge, which leaves two between them. */
function deployment({ square, tables, size }: Lengths, x: number): Drawing {
  const { width } = tables[0];
  const beside = x + (x > width / 2 ? -square : square);
  return together(
    {
      lines: [
        lineFrom({ x: 0, y: square }, { x: width, y: square }, "dashed", "blue"),
        lineFrom({ x: 0, y: square * 3 }, { x: width, y: square * 3 }, "dashed", "red"),
      ],
    },
    span({ x: beside, y: square }, { x: beside, y: square * 3 }, `${size(square * 2)} apart`, "plain"),
  );
}

function layout({ x, back, moved, aside }: Battle, lengths: Lengths): Layout {
  const { square, size, tables } = lengths;
  const gap = square * 2;
  const firer = { x, y: square - back };
  const began = { x: x + aside, y: square * 3 };
  const target = { ...began, y: began.y - moved };
  const ghost = { ...miniatureOf({ ...began, figure: "rifleman", rotation: 180 }), z: 0 };
  const lines = together(deployment(lengths, x), {
    ghosts: [{ ...ghost, ref: { unit: 1, model: 0 }, side: "red" }],
  });
  const told = `They deployed on their line, ${size(gap)} from yours, and have come on ${size(moved)}.`;
  return {
    size: tables[0],
    firer,
    target,
    aids: {
      all: {
        ...together(lines, span(began, target, `Came on ${size(moved)}`, "red"), {
          lines: [lineFrom({ x, y: square }, firer, "arrow", "blue")],
          labels: [labelAt({ x, y: square - back / 2 }, `${size(back)} back`, "blue")],
        }),
        text: `${told} Your gun is ${size(back)} back.`,
      },
      some: { ...lines, text: `${told} Judge how far back your gun is.` },
      none: { text: `${told} Your line is ${size(square)} from your edge.` },
    },
    solution: () =>
      `${size(gap)} apart, and ${size(back)} back, less the ${size(moved)} that they came on: ${size(gap + back - moved)}.`,
  };
}

/** Moves are made in whole inches, or in fives of centimetres. */
const stepIn = ({ perInch }: Lengths): number => (perInch === 1 ? 1 : 5 / perInch);
const rounded = (inches: number, lengths: Lengths): number =>
  Math.round(inches / stepIn(lengths)) * stepIn(lengths);

const exampleIn = (lengths: Lengths): Battle => ({
  x: lengths.square * 2.5,
  back: rounded(6, lengths),
  moved: rounded(8, lengths),
  aside: 0,
});

export const measured: Lesson = {
  about: "Deployment and every move were measured in front of you.",
  example: (lengths) => layout(exampleIn(lengths), lengths),
  show(lengths) {
    const { square, size } = lengths;
    const { x, back, moved } = exampleIn(lengths);
    const { aids } = layout(exampleIn(lengths), lengths);
    return [
      {
        ...deployment(lengths, x),
        text: `You may not measure the shot, but plenty has been measured already. The armies deployed ${size(square * 2)} apart. A wall or a hill whose size you know will serve as well.`,
      },
      {
        ...aids.all,
        text: `You set the gun ${size(back)} behind your line, and noted it. They began on theirs, and you watched them measure a move of ${size(moved)}.`,
      },
      {
        text: `So ${size(square * 2)} and ${size(back)}, less ${size(moved)}, is ${size(square * 2 + back - moved)}. Take off your own base, and you have hardly guessed at all.`,
      },
    ];
  },
  deal(chance, lengths) {
    const [back, moved] = [chance.uniform(2, 10), chance.uniform(3, 16)].map((inches) =>
      rounded(inches, lengths),
    ) as [number, number];
    const aside = (lengths.square * 2 + back - moved) * chance.uniform(-0.25, 0.25);
    return layout({ x: chance.uniform(14, lengths.tables[0].width - 14), back, moved, aside }, lengths);
  },
};
