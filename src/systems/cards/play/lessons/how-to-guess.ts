import type { LessonFacts } from "../../../../activity/lesson";
import { squaresOn } from "../../../../activity/squares";
import type { Label, Line } from "../../../../activity/stage";
import { diagonalWords, roughly } from "../../../../activity/working/method";
import { sumOf } from "../../../../activity/working/sum";
import { MM_PER_INCH } from "../../../../table/base";
import { FIGURES } from "../../../../table/figures";
import { INCHES, type Lengths } from "../../../../table/lengths";
import { newUnit, regiment } from "../../../../table/new-unit";
import { middleOf, type Point } from "../../../../table/plane";
import { STANDARD_SIZE, type Table } from "../../../../table/table";
import { closeLook, fittedToTable, playersView } from "../../../../table/viewpoint";
import { piece, unit } from "../../../opening-table";
import { BY_THE_CARDS, type CardLesson } from "./card-lesson";

const { width: WIDTH, depth: DEPTH } = STANDARD_SIZE;
const SQUARE = INCHES.square;
/** The gun is half a square behind its line, and the Orks have come on as far from theirs. */
const GUN = { x: 24, y: 6 };
const ORKS = { x: 42, y: 30 };
const CORNER = { x: ORKS.x, y: GUN.y };
const SPEARS = { x: 15, y: 9 };
const FILES = 5;
const FRONTAGE = (FILES * FIGURES.spearman.base.width) / MM_PER_INCH;
const SUM = sumOf(GUN, ORKS, "y", FIGURES.mortar.base.width / MM_PER_INCH / 2);

const TABLE: Table = {
  name: "The long meadow",
  size: STANDARD_SIZE,
  terrain: [
    piece("wood", [10, 31, 25], [12, 8, 4]),
    piece("hill", [60, 17, -15], [14, 9, 1]),
    piece("ruin", [59, 40, 12], [5, 4, 3]),
    piece("hedge", [23, 41, -8], [8, 0.8, 1]),
  ],
  units: [
    unit("Mortar", "blue", "Mortar", "mortar", [[GUN.x, GUN.y, -37]]),
    newUnit("orc", "red", { ...ORKS, rotation: 180 }, { name: "Orks", formation: regiment(FILES, 3) }),
    newUnit("spearman", "blue", { ...SPEARS, rotation: 0 }, { formation: regiment(FILES, 3) }),
  ],
};

/** The methods need all four corners, in a view that a caption has made low. */
const WHOLE_TABLE = fittedToTable(playersView(STANDARD_SIZE), STANDARD_SIZE, 2.2);
const AT_THE_ORKS = closeLook({ ...ORKS, z: 0 }, { x: -0.2, y: 0.98 }, 28);

const line = (from: Point, to: Point, style: Line["style"] = "dashed", tone?: Line["tone"]): Line => ({
  id: `${from.x} ${from.y} ${to.x} ${to.y}`,
  from,
  to,
  style,
  tone,
});
const label = (at: Point, text: string, tone?: Label["tone"]): Label => ({
  id: text,
  at: { ...at, z: 0 },
  text,
  tone,
});
const sideToSide = (y: number, tone: Line["tone"]): Line =>
  line({ x: 0, y }, { x: WIDTH, y }, "dashed", tone);

const SQUARES = squaresOn(STANDARD_SIZE, SQUARE);
const LEGS = {
  lines: [...SQUARES, line(GUN, CORNER, "arrow", "good"), line(CORNER, ORKS, "arrow", "blue")],
  labels: [label(middleOf([GUN, CORNER]), "Across", "good"), label(middleOf([CORNER, ORKS]), "Deep", "blue")],
};

/** Worded as a player would say them, to the nearest whole figure. */
function landmarks(lengths: Lengths): LessonFacts {
  const inches = {
    length: WIDTH,
    half: WIDTH / 2,
    quarter: WIDTH / 4,
    halfDepth: DEPTH / 2,
    square: SQUARE,
    across: SUM.across,
    deep: SUM.deep,
    ownBase: SUM.ownBase,
    frontage: FRONTAGE,
    gap: DEPTH - 2 * SQUARE,
    back: SQUARE - GUN.y,
    moved: DEPTH - SQUARE - ORKS.y,
  };
  return {
    ...Object.fromEntries(Object.entries(inches).map(([name, length]) => [name, roughly(length, lengths)])),
    diagonal: diagonalWords(SUM, lengths),
    fileBase: `${FIGURES.spearman.base.width} mm`,
  };
}

const lesson: CardLesson = {
  ...BY_THE_CARDS,
  table: TABLE,
  // Its first card is a Hit.
  seed: 8,
  slug: "how-to-guess",
  title: "How to guess",
  summary: "Six ways to turn a hunch into a small sum.",
  facts: (state, lengths) => ({ ...BY_THE_CARDS.facts?.(state, lengths), ...landmarks(lengths) }),
  steps: [
    {
      heading: "How far?",
      camera: WHOLE_TABLE,
      caption:
        "How far is it from the mortar to the Orks? Pick a figure, and remember it. Good guessers never judge a bare length. They set it against something that they know.",
      notes: "Have everyone write a guess down now. They will get the chance to change it.",
    },
    {
      heading: "Halves",
      camera: WHOLE_TABLE,
      diagram: {
        lines: [1, 2, 3].map((quarters) =>
          line({ x: (WIDTH * quarters) / 4, y: 0 }, { x: (WIDTH * quarters) / 4, y: DEPTH }),
        ),
      },
      caption:
        "You know the table: it is {length} long. Anyone can halve a length by eye, and that gives {half}. Halve it again, and you have {quarter}.",
    },
    {
      heading: "Squares",
      camera: WHOLE_TABLE,
      diagram: { lines: SQUARES },
      caption:
        "Or see it in squares of {square}, six along and four deep. With practice you will see them on bare grass. Which square is each model in?",
    },
    {
      heading: "Depth deceives",
      camera: WHOLE_TABLE,
      diagram: {
        lines: [line({ x: 0, y: 0 }, { x: WIDTH, y: DEPTH }), line({ x: WIDTH, y: 0 }, { x: 0, y: DEPTH })],
        labels: [label({ x: WIDTH / 2, y: DEPTH / 2 }, "The true middle", "truth")],
      },
      caption:
        "The far half looks much shallower than the near half, and both are {halfDepth}. To find the true middle, join the corners. It is further off than it looks.",
      notes: "Ask someone to point at the middle of a real table before you show this.",
    },
    {
      heading: "Across, then deep",
      camera: WHOLE_TABLE,
      diagram: LEGS,
      caption:
        "A slanting line is hard to judge, so go round by the edges. A square and a half across is {across}. Two squares deep is {deep}.",
    },
    {
      heading: "The diagonal",
      camera: WHOLE_TABLE,
      diagram: LEGS,
      caption:
        "You need no square root. {diagonal} At half, you would add an eighth, and with equal sides, two fifths.",
      notes: "With the shorter side only a quarter of the longer, add next to nothing.",
    },
    {
      heading: "Bases are rulers",
      camera: closeLook({ x: SPEARS.x + 5, y: SPEARS.y, z: 0 }, { x: 0, y: 1 }, 26),
      diagram: {
        lines: [0, 1, 2, 3].map((step) => {
          const [x, y] = [SPEARS.x + (step - 0.5) * FRONTAGE, SPEARS.y + 2];
          return line({ x, y }, { x: x + FRONTAGE, y }, "arrow", "guess");
        }),
      },
      caption:
        "Five files on {fileBase} bases are {frontage} wide. At short range, walk that frontage toward the target, end over end, and count the steps.",
    },
    {
      heading: "What has been measured",
      camera: WHOLE_TABLE,
      diagram: {
        lines: [
          sideToSide(SQUARE, "blue"),
          sideToSide(DEPTH - SQUARE, "red"),
          line({ x: ORKS.x, y: DEPTH - SQUARE }, ORKS, "arrow", "red"),
        ],
      },
      caption:
        "The armies deployed {gap} apart. You set the mortar {back} back, and watched the Orks come on {moved}. So they are {deep} up the table, with no guessing at all.",
    },
    {
      heading: "A hasty shot",
      camera: AT_THE_ORKS,
      actions: [{ type: "fire", guess: 23 }],
      caption:
        "Say you skip all that, and call {guess}. It is short, but now you know just where {guess} is. Count in templates of {blast}: the Orks are two further on.",
    },
    {
      heading: "Correct it",
      setUp: { table: TABLE, seed: 8 },
      camera: AT_THE_ORKS,
      actions: [{ type: "fire", guess: 29 }, { type: "goOn" }],
      caption:
        "Add two templates, and call {guess}. The diagonal says the same, once you take off {ownBase} for your own base. When two methods agree, trust them: {losses}.",
    },
    {
      heading: "Now measure",
      camera: WHOLE_TABLE,
      actions: [{ type: "measure" }],
      diagram: LEGS,
      caption:
        "The true range is {distance}, so that was {miss}. How did your first figure do? Practice has a short lesson on each of these methods, under Learn to guess.",
      notes: "For ranges that nobody has seen yet, run a contest.",
    },
  ],
};

export default lesson;
