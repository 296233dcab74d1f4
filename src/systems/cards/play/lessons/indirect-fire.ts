import { directionOf } from "../../../../table/plane";
import type { Table } from "../../../../table/table";
import { closeLook, playersView, viewBehind } from "../../../../table/viewpoint";
import { piece, unit } from "../../../opening-table";
import { BY_THE_CARDS, type CardLesson } from "./card-lesson";

const GUN = { x: 13, y: 8, z: 0 };
const ORKS = { x: 35, y: 26.1, z: 0 };
const LINE = directionOf(GUN, ORKS);

const MOB = [
  [0, 0],
  [-1.4, 0.3],
  [1.3, -0.5],
  [-0.6, -1.3],
  [0.7, 1.3],
  [-0.8, 1.6],
  [0.9, -1.8],
  [2.1, 0.8],
  [-2.2, -1],
  [-2.4, 1.7],
  [2.6, -1.2],
] as const;

const TABLE: Table = {
  name: "Ork raid",
  size: { width: 54, depth: 36 },
  terrain: [
    piece("wood", [9, 27, 20], [12, 8, 4]),
    piece("hill", [44, 9, -15], [14, 9, 1]),
    piece("hedge", [20.5, 14.5, -42], [8, 0.8, 1]),
    piece("ruin", [46, 28, 12], [5, 4, 3]),
    piece("wall", [24, 30, 18], [7, 0.5, 0.6]),
  ],
  units: [
    unit("Cannon", "blue", "Field gun", "field-gun", [[GUN.x, GUN.y, -51]]),
    unit(
      "Orks",
      "red",
      "Crossbow",
      "orc",
      MOB.map(([x, y], index) => [ORKS.x + x, ORKS.y + y, 120 + ((index * 17) % 30)]),
    ),
  ],
};

const WHOLE_TABLE = playersView(TABLE.size);
const SIDE_ON = closeLook({ x: 26, y: 18, z: 0 }, { x: -0.35, y: 0.94 }, 46);
const AT_THE_ORKS = closeLook(ORKS, { x: -0.2, y: 0.98 }, 22);
const AROUND_THE_ORKS = closeLook(ORKS, { x: -0.35, y: 0.94 }, 34);

/** Seeds whose first card is a solid Hit, and a long deviation to one side. */
const HIT = { table: TABLE, seed: 8 };
const WIDE = { table: TABLE, seed: 27 };

const guessing = (guess: number) => [{ type: "fire", guess }, { type: "goOn" }] as const;

const lesson: CardLesson = {
  ...BY_THE_CARDS,
  ...HIT,
  slug: "indirect-fire",
  title: "Indirect fire",
  summary: "Name a target, guess the range, and let the card decide the rest.",
  steps: [
    {
      heading: "No measuring",
      camera: WHOLE_TABLE,
      caption:
        "A gun faces a mob of Orks. It will lob a shell at them, and nobody may measure first. The shell goes where you say, so the skill is in your eye.",
      notes:
        "The rule book's example fires a “cannon”. Our {weapon} plays that part, since the same rules class a black-powder cannon as direct fire only.",
    },
    {
      heading: "Name the target",
      camera: viewBehind(GUN, LINE),
      caption:
        "First say what you are firing at: “My cannon, at your Orks.” That fixes the line of fire. The crew need not see the target, so the hedge makes no difference.",
      notes: "Ask the room to call out their own guesses now, and to remember them.",
    },
    {
      heading: "Guess the range",
      camera: SIDE_ON,
      actions: [{ type: "fire", guess: 24 }],
      caption:
        "“I make it {guess}.” Run the tape out towards the Orks for exactly {guess}, and stop. Never let it run on to the target: that would be measuring.",
    },
    {
      heading: "Set the template down",
      camera: AT_THE_ORKS,
      caption:
        "The {blast} blast template goes down with its centre on the end of the tape. It stays there whether the guess looks good or bad. There is no second try.",
    },
    {
      heading: "Draw a card",
      camera: AT_THE_ORKS,
      actions: [{ type: "goOn" }],
      caption:
        "The card reads {fall}, {damage}, so the template stays. It covers {whole} Orks wholly and {partial} partly: {losses}. This deck and the weapon's figures are our stand-ins for the published ones.",
      notes: "A model only partly under the template takes a lighter blow, and so does one in cover.",
    },
    {
      heading: "A short guess",
      setUp: HIT,
      camera: AROUND_THE_ORKS,
      actions: guessing(18),
      caption:
        "Stand the Orks up and try {guess}. The card is the same {fall}, but that only means the shell lands where you guessed. It digs up empty grass: {losses}.",
    },
    {
      heading: "A long guess",
      setUp: HIT,
      camera: AROUND_THE_ORKS,
      actions: guessing(33),
      caption:
        "Now overdo it, with {guess}. The tape runs straight past the Orks and the shell sails over their heads: {losses}. Had your own troops stood there, they would have taken it.",
    },
    {
      heading: "A good guess",
      setUp: HIT,
      camera: AT_THE_ORKS,
      actions: guessing(26),
      caption:
        "This time, {guess}. The template sits squarely on the mob, with {whole} wholly under it and {partial} partly. Same gun, same card, and {losses}. Only the guess has changed.",
    },
    {
      heading: "Now measure",
      camera: AROUND_THE_ORKS,
      actions: [{ type: "measure" }],
      caption:
        "In a game you may never find out, but here we can check. The true range is {distance}, so that guess was {miss}. Who in the room came closer?",
    },
    {
      heading: "A deviation",
      setUp: WIDE,
      camera: AROUND_THE_ORKS,
      actions: guessing(26),
      caption:
        "The same good guess of {guess}, but this card reads {fall}. The template moves that way, as the gunner sees it, before any damage is done: {losses}.",
    },
    {
      heading: "Skill and luck",
      camera: AT_THE_ORKS,
      caption:
        "The ring is your guess, and the arrow is luck. In this deck {hitCards} of the {deckSize} cards are Hits and most others stray only a little, so a good eye pays.",
    },
    {
      heading: "Your turn",
      setUp: { table: TABLE, seed: 7 },
      camera: WHOLE_TABLE,
      caption:
        "Name the target. Guess, and set the template down. Draw a card. That is all there is to it. Who would like a shot?",
      notes: "Try it hands the table to the room. For a range that nobody has seen yet, run a contest.",
    },
  ],
};

export default lesson;
