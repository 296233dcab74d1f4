import type { LessonStep, SetUp } from "../../../../activity/lesson";
import { findWeapon, modeRefusal } from "../../../../activity/order";
import { firersEye } from "../../../../activity/shot/camera";
import type { ShotAction } from "../../../../activity/shot/state";
import type { Arc, Label, Tone } from "../../../../activity/stage";
import type { FigureName } from "../../../../table/figures";
import type { Table, Unit } from "../../../../table/table";
import { miniatureAt } from "../../../../table/table";
import type { Viewpoint } from "../../../../table/viewpoint";
import { piece, unit } from "../../../opening-table";
import { OUR_WEAPONS, type Weapon } from "../../rules/weapons";
import { BY_THE_CARDS, type CardLesson } from "./card-lesson";

type Step = LessonStep<ShotAction>;

const SIZE = { width: 36, depth: 24 };
const ROW = 9;
const [FIRER, WALL, TARGET] = [9, 19, 27];
const WALL_HEIGHT = 2.4;
const SIDE_ON: Viewpoint = { eye: { x: 18, y: -13, z: 6 }, lookAt: { x: 18, y: ROW, z: 2.7 } };

/** Yellow and pale blue, which show against grass to the colour-blind too. */
const [LOBBED, FLAT] = ["guess", "truth"] as const;

const rank = (x: number, rotation: number): [number, number, number][] =>
  [0, -1, 1, -2, 2].map((file) => [x, ROW + file * 0.8, rotation]);

const range = (units: readonly Unit[], walled: boolean): SetUp => ({
  seed: 1,
  table: {
    name: "Firing range",
    size: SIZE,
    terrain: [
      piece("wood", [29, 20, 10], [10, 6, 4]),
      ...(walled ? [piece("wall", [WALL, ROW, 90], [7, 0.8, WALL_HEIGHT])] : []),
    ],
    units,
  },
});

const overTheWall = (weapon: string, figure: FigureName, enemy: FigureName = "rifleman"): SetUp =>
  range(
    [
      unit(weapon, "blue", weapon, figure, [[FIRER, ROW, -90]]),
      unit("Enemy", "red", "Rifle", enemy, [
        [TARGET, ROW, 90],
        [TARGET + 1.2, ROW + 1.2, 80],
        [TARGET + 1.4, ROW - 1.1, 100],
      ]),
    ],
    true,
  );

const flight = (id: string, toX: number, toZ: number, apex: number, start: number): Arc => ({
  id,
  from: { x: FIRER + 0.8, y: ROW, z: 1 },
  to: { x: toX, y: ROW, z: toZ },
  apex,
  trace: true,
  tone: apex > 0 ? LOBBED : FLAT,
  timing: { start, seconds: 0.9 },
});

const label = (text: string, x: number, z: number, tone: Tone): Label => ({
  id: text,
  text,
  tone,
  at: { x, y: ROW, z },
});

/** The paths that the rules allow a weapon: a flat one stops at the wall, and a lobbed one clears it. */
function trajectories(weapon: Weapon): Step["diagram"] {
  const flat = !modeRefusal(weapon, "direct");
  const lobbed = !modeRefusal(weapon, "indirect");
  return {
    arcs: [
      ...(flat ? [flight("flat", WALL - 0.4, 1, 0, 0.2)] : []),
      ...(lobbed ? [flight("lobbed", TARGET, 0, 5.2, flat ? 1.1 : 0.2)] : []),
    ],
    labels: [
      ...(flat ? [label("Direct: flat", 15, 1.1, FLAT)] : []),
      ...(lobbed ? [label("Indirect: lobbed", 18.4, 5.8, LOBBED)] : []),
    ],
  };
}

function named(name: string): Weapon {
  const weapon = findWeapon(name, OUR_WEAPONS);
  if (!weapon) throw new Error(`There is no weapon called ${name}`);
  return weapon;
}

const shown = (
  name: string,
  figure: FigureName,
  enemy?: FigureName,
): Pick<Step, "setUp" | "camera" | "diagram"> => ({
  setUp: overTheWall(name, figure, enemy),
  camera: SIDE_ON,
  diagram: trajectories(named(name)),
});

function question(
  name: string,
  figure: FigureName,
  asked: string,
  explained: string,
  enemy?: FigureName,
): Step[] {
  const { diagram, ...scene } = shown(name, figure, enemy);
  return [
    { ...scene, heading: `${name}?`, caption: asked, answer: named(name).fire },
    {
      heading: `${name}: the answer`,
      camera: SIDE_ON,
      diagram,
      caption: `{fire}: {fireWords}. ${explained}`,
    },
  ];
}

const REGIMENTS = range(
  [
    unit("Archers", "blue", "Longbow", "archer", rank(FIRER, -90)),
    unit("Spearmen", "red", "Crossbow", "spearman", [...rank(22, 90), ...rank(22.8, 90), ...rank(23.6, 90)]),
    unit("Swordsmen", "red", "Crossbow", "swordsman", [...rank(17, 90), ...rank(17.8, 90)]),
  ],
  false,
);

const archersEye = (table: Table): Viewpoint =>
  firersEye(table, miniatureAt(table, { unit: 0, model: 0 }), miniatureAt(table, { unit: 1, model: 0 }));

const lesson: CardLesson = {
  ...BY_THE_CARDS,
  ...overTheWall("Field gun", "field-gun"),
  slug: "d-i-or-di",
  title: "D, I or DI?",
  summary: "A quiz: which weapons fire flat, which lob their shot, and which do both.",
  steps: [
    {
      ...shown("Field gun", "field-gun"),
      heading: "Flat or lobbed",
      caption:
        "D is direct: flat, so a wall stops it. I is indirect: lobbed over. DI may do either, like this field gun. The letters are the rule book's; the deck and figures are our stand-ins.",
    },
    ...question(
      "Rifle",
      "rifleman",
      "An easy one to start. How does a rifle fire?",
      "It must see its target. So must a pistol, a submachine gun and a machine gun.",
    ),
    ...question(
      "Mortar",
      "mortar",
      "How does a mortar fire?",
      "Its crew need never see the target. A light mortar and a siege mortar are the same.",
    ),
    ...question(
      "Tank gun",
      "tank",
      "A tank can raise its barrel. So how does its gun fire?",
      "It cannot raise it far enough to count. A tank hunter and an RPG are direct too.",
    ),
    ...question(
      "88 mm gun",
      "flak-gun",
      "And the German eighty-eight?",
      "Artillery can do either, and that includes self-propelled artillery. Its armour-piercing shot is always direct.",
    ),
    ...question(
      "Nebelwerfer",
      "nebelwerfer",
      "Rockets now. How does a Nebelwerfer fire?",
      "It rains rockets on an area. A modern missile may do either, as the players agree.",
    ),
    ...question(
      "Trebuchet",
      "trebuchet",
      "Back a few centuries. How does a trebuchet fire?",
      "It was built to throw things over walls.",
      "orc",
    ),
    ...question(
      "Black-powder cannon",
      "cannon",
      "It has wheels and a barrel, like a field gun. How does it fire?",
      "Its ball flies flat, so the gunners must see the target.",
      "orc",
    ),
    {
      heading: "Longbow?",
      setUp: REGIMENTS,
      camera: SIDE_ON,
      answer: named("Longbow").fire,
      caption:
        "These archers know that spearmen stand behind the swordsmen, since they can see the spears. Could they shoot over? How does a longbow fire?",
    },
    {
      heading: "Longbow: the answer",
      camera: SIDE_ON,
      diagram: {
        arcs: [flight("lobbed", 22.8, 1, 4, 0.2)],
        labels: [label("Not in the game", 16.3, 5.1, LOBBED)],
      },
      caption:
        "{fire}: {fireWords}. Real archers could loft their arrows. But the Shooting Skill penalties would make it hopeless, so the rules leave it out.",
    },
    {
      heading: "Spears are not enough",
      camera: archersEye(REGIMENTS.table),
      actions: [{ type: "fire" }],
      caption:
        "The archer sees {seen} of his target, which is under half, so he must shoot at the swordsmen. A crossbow and a bolt thrower are direct too.",
    },
  ],
};

export default lesson;
