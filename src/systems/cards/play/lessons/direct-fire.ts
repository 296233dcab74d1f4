import { firersEye } from "../../../../activity/shot/camera";
import type { ShotAction } from "../../../../activity/shot/state";
import { miniatureAt, type Table } from "../../../../table/table";
import { closeLook, playersView, type Viewpoint } from "../../../../table/viewpoint";
import { piece, unit } from "../../../opening-table";
import { BY_THE_CARDS, type CardLesson } from "./card-lesson";

const UNITS = { rifleman: 0, lowWall: 1, highWall: 2, tank: 3, enemyTank: 4, section: 5 } as const;

const TABLE: Table = {
  name: "Two walls",
  size: { width: 54, depth: 36 },
  terrain: [
    piece("wall", [11, 17, 8], [4.5, 0.5, 0.45]),
    piece("wall", [18, 17, -14], [4.5, 0.5, 0.95]),
    piece("building", [23, 30, 6], [7, 4.5, 4.4]),
    piece("wood", [7, 29, -20], [10, 7, 4]),
    piece("hedge", [46, 9, 70], [8, 0.8, 1]),
  ],
  units: [
    unit("Rifleman", "blue", "Rifle", "rifleman", [[14, 10, 0]]),
    unit("Sentry", "red", "Rifle", "rifleman", [[10.7, 17.9, 200]]),
    unit("Sniper", "red", "Rifle", "rifleman", [[18.4, 17.8, 150]]),
    unit("Tank", "blue", "Tank gun", "tank", [[32, 7, -15]]),
    unit("Enemy tank", "red", "Tank gun", "tank", [[46, 27, 140]]),
    unit("Rifle section", "red", "Rifle", "rifleman", [
      [34, 26, 180],
      [32.8, 26.3, 172],
      [35.2, 26.2, 190],
      [33.6, 27.5, 176],
      [31.4, 25.7, 184],
      [36.4, 27.2, 168],
    ]),
  ],
};

const model = (index: number): ReturnType<typeof miniatureAt> =>
  miniatureAt(TABLE, { unit: index, model: 0 });
const eyeOn = (target: number): Viewpoint => firersEye(TABLE, model(UNITS.rifleman), model(target));
const lookAt = (x: number, y: number, inchesAcross: number): Viewpoint =>
  closeLook({ x, y, z: 0 }, { x: -0.3, y: 0.95 }, inchesAcross);
/** Across the line of fire, where the tape hides neither end of it. */
const fromTheRight = (x: number, y: number, inchesAcross: number): Viewpoint =>
  closeLook({ x, y, z: 0 }, { x: -0.98, y: 0.2 }, inchesAcross);

const declaring = (firer: number, target: number): ShotAction[] => [
  { type: "chooseFirer", unit: firer },
  { type: "chooseTarget", unit: target },
];

const lesson: CardLesson = {
  ...BY_THE_CARDS,
  table: TABLE,
  seed: 8,
  slug: "direct-fire",
  title: "Direct fire",
  summary: "See half the target, roll against Shooting Skill, then work out the damage.",
  steps: [
    {
      heading: "Point and shoot",
      camera: playersView(TABLE.size),
      caption:
        "Rifles and tank guns fire directly, straight at what they can see. There is no guess. Instead there are three tests: can you see it, can you reach it, and can you hit it?",
    },
    {
      heading: "Half must show",
      camera: eyeOn(UNITS.lowWall),
      caption:
        "Get down to the model's eye. The firer must see at least half of the target. Over this low wall {seen} of the sentry shows, so he is fair game.",
    },
    {
      heading: "Too little shows",
      camera: eyeOn(UNITS.highWall),
      actions: [{ type: "chooseTarget", unit: UNITS.highWall }, { type: "fire" }],
      caption:
        "The sniper has a higher wall, and only {seen} of him shows. That is under half, so the shot is not allowed. It costs nothing: pick another target.",
      notes: "A mortar could still drop a shell on him. That is what indirect fire is for.",
    },
    {
      heading: "Run out the range",
      // A miss, so that the sentry stands until the die is shown.
      setUp: { table: TABLE, seed: 7 },
      camera: fromTheRight(10, 21, 38),
      actions: [{ type: "fire" }],
      trayHidden: true,
      caption:
        "Name the sentry, then run the tape towards him for the rifle's whole range, {reach}. It passes him easily. Had it fallen short, the shot would have been spent.",
    },
    {
      heading: "Shooting Skill",
      setUp: { table: TABLE, seed: 8 },
      camera: fromTheRight(12, 14.5, 20),
      actions: [{ type: "fire" }],
      caption:
        "Roll one die against the firer's Shooting Skill. He needs {needs} and rolls a {die}, so he hits. The sentry is {effect}. The damage rules, the deck and the weapons' figures in this lesson are our stand-ins.",
      notes:
        "The rule book says only to compare the die with the skill. If your club rolls low to hit, Table mode has a setting.",
    },
    {
      heading: "A miss",
      setUp: { table: TABLE, seed: 7 },
      camera: fromTheRight(12, 14.5, 20),
      actions: [{ type: "fire" }],
      caption:
        "The same shot again, and the die shows {die}. A direct shot that misses does nothing at all. It does not stray, and it hurts nobody else.",
    },
    {
      heading: "Armour-piercing shot",
      setUp: { table: TABLE, seed: 85 },
      camera: lookAt(39, 16, 40),
      actions: [...declaring(UNITS.tank, UNITS.enemyTank), { type: "chooseAmmunition", ammunition: "ap" }],
      caption:
        "Armour-piercing shot is always fired directly, whatever the gun. Our tank loads it and names the enemy tank. The tests are the same: sight, reach, and a roll of {needs}.",
    },
    {
      heading: "Through the armour",
      camera: lookAt(42, 22, 28),
      actions: [{ type: "fire" }],
      caption:
        "A {die} hits. Add a second die, {pierceDie}, to the gun's penetration of {penetration}. That makes {pierceTotal} against armour {armour}, so the tank is {effect}.",
      notes: "A total equal to the armour only immobilises it, and anything less bounces off.",
    },
    {
      heading: "A direct blast",
      setUp: { table: TABLE, seed: 219 },
      camera: fromTheRight(33, 19, 42),
      actions: [...declaring(UNITS.tank, UNITS.section), { type: "fire" }],
      caption:
        "Against infantry the tank loads a blast shell. It rolls a {die} and hits, so the {blast} template goes straight over the target. No guess is needed. Now draw a card.",
    },
    {
      heading: "Only the damage counts",
      camera: lookAt(34, 26, 18),
      actions: [{ type: "goOn" }],
      caption:
        "This card reads {fall}. Ignore that: the die has already said that the shell hit. Take only its damage, {damage}, for {losses}.",
    },
    {
      heading: "Your turn",
      setUp: { table: TABLE, seed: 7 },
      camera: playersView(TABLE.size),
      caption:
        "See half of it. Reach it. Roll against Shooting Skill. If the weapon has a blast, draw a card for the damage alone. Who would like a shot?",
    },
  ],
};

export default lesson;
