import type { BestShot } from "../../../activity/forecaster";
import type { Resolved, Situation } from "../../../activity/gunnery";
import type { Lesson, LessonFacts } from "../../../activity/lesson";
import { distanceOf, lineOf } from "../../../activity/order";
import { rememberLast } from "../../../activity/remember";
import { commentary } from "../../../activity/shot/commentary";
import type { ShotPanel } from "../../../activity/shot/panel";
import type { ShotAction, ShotState } from "../../../activity/shot/state";
import type { Label } from "../../../activity/stage";
import { counted } from "../../../formats/words";
import { battlefieldOf, type Combatant } from "../../../table/battlefield";
import { pointAt } from "../../../table/firing-line";
import type { Lengths } from "../../../table/lengths";
import { ALONE, regiment } from "../../../table/new-unit";
import type { Table } from "../../../table/table";
import { closeLook, playersView } from "../../../table/viewpoint";
import { piece } from "../../opening-table";
import { ARTILLERY_FACES, type Artillery } from "../rules/dice";
import { guessOf, isSlain, type Shot } from "../rules/shot";
import { type Weapon, weaponsOf } from "../rules/weapons";
import forecaster from "./forecaster";
import { blue, ORCS, red } from "./muster";

const RANGE = 26;
const USUAL_SHORT = 10;
const ERROR = 2;
const MUZZLE = { x: 11, y: 16 };
const AT = [MUZZLE.x + RANGE, MUZZLE.y, 90] as const;

const DUEL: Table = {
  name: "The cannon's lesson",
  system: "fantasy",
  size: { width: 54, depth: 36 },
  terrain: [
    piece("wood", [11, 29, 10], [13, 8, 4]),
    piece("hill", [41, 29, 352], [15, 8, 1]),
    piece("wall", [25, 24, 8], [7, 0.5, 0.6]),
  ],
  units: [
    blue("Cannon", "cannon", [MUZZLE.x - 75 / 2 / 25.4, MUZZLE.y, 270]),
    red("Orc boss", "orc", AT, ALONE, ORCS),
  ],
};
const RANKS: Table = { ...DUEL, units: DUEL.units.with(1, red("Orcs", "orc", AT, regiment(5, 5), ORCS)) };

const DUEL_FIELD = battlefieldOf(DUEL);

function calling(guess: number): Situation<Weapon> {
  const [firer, target] = DUEL_FIELD.models as [Combatant, Combatant];
  const weapon = weaponsOf(DUEL)[0] as Weapon;
  const conventions = { tapeFrom: "edge" } as const;
  const order = { firer, target, weapon, guess, mode: "indirect", ammunition: "shot", conventions } as const;
  return { field: DUEL_FIELD, order, pile: [] };
}

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;
const chanceShortBy = (inches: number): string =>
  percent(forecaster.odds(calling(RANGE - inches)).touchesTarget);
const bestWith = rememberLast(
  (error: number) => forecaster.bestShot(calling(RANGE), () => error) as BestShot,
);

/** The chance to hit the boss, at each of these calls. */
const chancesAt = (shorts: readonly number[]): { labels: Label[] } => ({
  labels: shorts.map((short) => ({
    id: `short ${short}`,
    at: { ...pointAt(lineOf(calling(RANGE).order), RANGE - short), z: 0 },
    tone: short === USUAL_SHORT ? "good" : "plain",
    text: chanceShortBy(short),
  })),
});

function shotFacts({ phase }: ShotState, lengths: Lengths): LessonFacts {
  if (phase.step === "aiming") return {};
  // This lesson is played by these rules, whose results these are.
  const shot = "resolved" in phase ? (phase.resolved as (Resolved & Shot) | null) : null;
  const ball = shot?.flight.kind === "ball" ? shot.flight : undefined;
  return {
    guess: lengths.size(guessOf(phase.order)),
    short: lengths.size(distanceOf(phase.order) - guessOf(phase.order)),
    carry: ball && lengths.size(ball.dice.carry),
    bounce: ball && lengths.size(ball.path.rest - ball.path.strike),
    hits: shot?.hits.length,
    slain: shot ? counted(shot.hits.filter(isSlain).length, "orc") : undefined,
    chart: shot?.flight.kind === "misfire" ? shot.flight.chartDie : undefined,
  };
}

const facts = (state: ShotState, lengths: Lengths): LessonFacts => ({
  least: lengths.size(ARTILLERY_FACES[0]),
  most: lengths.size(ARTILLERY_FACES[4]),
  usual: lengths.size(USUAL_SHORT),
  slip: lengths.size(1),
  trueChance: chanceShortBy(0),
  usualChance: chanceShortBy(USUAL_SHORT),
  slipChance: chanceShortBy(USUAL_SHORT + 1),
  error: lengths.size(ERROR),
  bestShort: lengths.distance(RANGE - bestWith(ERROR).guess),
  bestChance: percent(bestWith(ERROR).hitsTarget),
  ...shotFacts(state, lengths),
});

const rolling = (artillery: readonly Artillery[], ...sixes: number[]): ShotAction[] => [
  { type: "goOn" },
  { type: "roll", faces: [...artillery.map((face) => ARTILLERY_FACES.indexOf(face) + 1), ...sixes] },
];

const FRESH = { table: DUEL, seed: 1 };
const SIDE_ON = closeLook({ x: 26, y: 15, z: 0 }, { x: 0, y: 1 }, 42);
const AT_THE_ORCS = closeLook({ x: 34, y: 15.5, z: 0 }, { x: 0, y: 1 }, 28);
const CALL = { type: "fire", guess: RANGE - USUAL_SHORT } as const;

const lesson: Lesson<ShotState, ShotAction, ShotPanel> = {
  ...FRESH,
  slug: "cannon",
  title: "Why a cannon is called short",
  summary: "Warhammer Fantasy: the ball carries and bounces, so the true distance is the wrong guess.",
  opening: [{ type: "settle", settings: { ownLuck: true } }],
  handOver: [{ type: "settle", settings: { ownLuck: false } }],
  facts,
  commentary,
  steps: [
    {
      heading: "A cannon and an orc",
      camera: SIDE_ON,
      caption:
        "In Warhammer Fantasy a gunner names a target and calls a range, with no measuring. Suppose that your eye is perfect, and you know just how far away that orc is. What do you call?",
      notes:
        "Warhammer Fantasy is published by Games Workshop, and this is an unofficial aid. This lesson holds for both editions. Ask the room before going on.",
    },
    {
      heading: "The true distance",
      camera: SIDE_ON,
      actions: [{ type: "fire", guess: RANGE }],
      caption:
        "Call the true distance, {guess}, and the marker goes down at his feet. With a stone thrower that would be the best guess there is. But a cannon has two dice still to roll.",
    },
    {
      heading: "Over his head",
      camera: SIDE_ON,
      actions: rolling([2, 4]),
      caption:
        "The artillery die adds {least} to {most} before the ball strikes. Even this lowest roll carries it {carry} past him, and it flies over everything nearer. A perfect call hits {trueChance} of the time.",
    },
    {
      heading: "Call it short",
      setUp: FRESH,
      camera: SIDE_ON,
      actions: [CALL],
      caption:
        "So judge the distance as well as you can, and then take something off. This time call {guess}, which is {short} short. The marker lies in empty grass, and that is where you want it.",
    },
    {
      heading: "Strike and bounce",
      camera: SIDE_ON,
      actions: rolling([6, 8], 4),
      caption:
        "The first die carries the ball {carry} further, and there it strikes. The second bounces it {bounce} more. Whatever stands between the strike and the end of the bounce is hit, and he does.",
    },
    {
      heading: "How far short?",
      setUp: FRESH,
      camera: AT_THE_ORCS,
      diagram: chancesAt([0, 2, 4, 6, 8, 10, 12, 14]),
      caption:
        "Here is the chance of hitting him from each call. It peaks at {usualChance}, {usual} short: from there no roll can fly over him. Any shorter, and more and more balls stop before they arrive.",
      notes: "These are exact, and count the misfires.",
    },
    {
      heading: "Nobody's eye is perfect",
      camera: AT_THE_ORCS,
      diagram: chancesAt([8, 9, 10, 11, 12]),
      caption:
        "The die has only even numbers, so the odds zigzag: slip by {slip} and they fall to {slipChance}. If you are usually {error} out, do your best to call {bestShort} short, and expect {bestChance}.",
      notes:
        "That takes estimates to be unbiased and normal, with a standard deviation of {error}. Best shot, in Table mode's Preview, works it out for your own eye.",
    },
    {
      heading: "Through the ranks",
      setUp: { table: RANKS, seed: 1 },
      camera: AT_THE_ORCS,
      actions: [CALL, ...rolling([6, 8], 3, 6, 1, 2, 5)],
      caption:
        "No model stops the ball. Called {short} short of this regiment's middle, it strikes in front and ploughs through, hitting one model in each rank. That is {hits} hits, and {slain} slain.",
      notes: "From the flank, files count as ranks. One hit a rank is unconfirmed for the seventh edition.",
    },
    {
      heading: "A misfire",
      setUp: { table: RANKS, seed: 1 },
      camera: SIDE_ON,
      actions: [CALL, ...rolling(["misfire"], 2)],
      caption:
        "One face of the die is a misfire. On the bounce, it only sticks the ball. On the first roll, it sends you to the misfire chart, where this {chart} costs the gun two turns.",
    },
    {
      heading: "Your turn",
      setUp: {
        table: {
          ...RANKS,
          units: RANKS.units.with(1, red("Orcs", "orc", [43.4, 11, 80], regiment(5, 5), ORCS)),
        },
        seed: 7,
      },
      camera: playersView(DUEL.size),
      caption:
        "The orcs have moved. Judge the true distance, take about {usual} off, and call what is left. Then let the dice do the rest. Who would like a shot?",
      notes: "Try it hands the table to the room, with rolled dice.",
    },
  ],
};

export default lesson;
