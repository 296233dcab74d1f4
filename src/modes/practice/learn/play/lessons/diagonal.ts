import { squaresOn } from "../../../../../activity/squares";
import { diagonalWords } from "../../../../../activity/working/method";
import type { Lengths } from "../../../../../table/lengths";
import { lineFrom, span, together } from "../drawing";
import type { Layout, Lesson } from "../lesson";
import { logUniform, placed } from "../placing";

const RULE =
  "Shorter side a quarter of the longer: add next to nothing. Half: add an eighth. Three quarters: a quarter. The same: two fifths.";

function layout({ firer, target }: Pick<Layout, "firer" | "target">, lengths: Lengths): Layout {
  const [size] = lengths.tables;
  const corner = { x: target.x, y: firer.y };
  const legs = [lineFrom(firer, corner, "arrow", "good"), lineFrom(corner, target, "arrow", "blue")];
  return {
    size,
    firer,
    target,
    aids: {
      all: { lines: [...squaresOn(size, lengths.square), ...legs], text: RULE },
      some: { lines: legs, text: RULE },
      none: { text: "Judge each side from centre to centre. Then do the sum." },
    },
    solution: (sum) => diagonalWords(sum, lengths),
  };
}

const exampleIn = ({ square }: Lengths): Pick<Layout, "firer" | "target"> => ({
  firer: { x: square * 2, y: square },
  target: { x: square * 3.5, y: square * 3 },
});

export const diagonal: Lesson = {
  about: "Judge across and deep apart, and then do a small sum.",
  asksLegs: true,
  example: (lengths) => layout(exampleIn(lengths), lengths),
  show(lengths) {
    const { square, size, tables } = lengths;
    const { firer, target } = exampleIn(lengths);
    const corner = { x: target.x, y: firer.y };
    const [across, deep] = [size(square * 1.5), size(square * 2)];
    const legs = together(
      { lines: squaresOn(tables[0], square) },
      span(firer, corner, `${across} across`, "good"),
      span(corner, target, `${deep} deep`, "blue"),
    );
    return [
      {
        ...legs,
        text: `A slanting line is hard to judge, so don't. Go along the table, and then up it. Here that is a square and a half, ${across}, and then two squares, ${deep}.`,
      },
      { ...legs, text: `You need no square root. Take the longer side, and add a share of it. ${RULE}` },
      {
        text: `${across} is three quarters of ${deep}, so add a quarter: ${deep} and ${size(square / 2)} make ${size(square * 2.5)}. Last, take off your own base.`,
      },
    ];
  },
  deal(chance, lengths) {
    const [size] = lengths.tables;
    const longer = logUniform(chance, 13, size.depth - 7);
    const shorter = longer * chance.uniform(0.3, 1);
    const [across, deep] = chance.pick([
      [longer, shorter],
      [shorter, longer],
    ] as const);
    return layout(placed(chance, size, across, deep), lengths);
  },
};
