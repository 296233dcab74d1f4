import { rememberLast } from "../../../../activity/remember";
import type { Method } from "../../../../activity/working/method";
import { type Chance, chanceFrom, seeded } from "../../../../chance/random";
import { viewOfTable } from "../../../../coach/dealer/camera";
import { BANDS, bandOn, drawShot } from "../../../../coach/dealer/draws";
import { drawScenery } from "../../../../coach/dealer/dressing";
import { crewed, footprintOf, formUp, squad } from "../../../../coach/dealer/forces";
import { layOut } from "../../../../coach/dealer/lay-out";
import { tableIn, USUAL_SETTING } from "../../../../coach/dealer/setting";
import { laneBetween, liesOnTable } from "../../../../coach/dealer/space";
import { type FiringLine, firingLine, trueDistance } from "../../../../table/firing-line";
import type { Lengths } from "../../../../table/lengths";
import { distanceBetween, rotationFacing, turned } from "../../../../table/plane";
import { DEFAULT_SKILL, type Miniature, miniatureAt, type Table, type Unit } from "../../../../table/table";
import { STANDING_EYE_INCHES, type Viewpoint } from "../../../../table/viewpoint";
import { isCheck, type Part } from "../formats/course";
import type { Layout } from "./lesson";
import { LESSONS } from "./lessons";
import { PASS } from "./marks";
import { GUN_BASE, OWN_BASE_INCHES } from "./placing";

export const FIRER = { unit: 0, model: 0 };
export const TARGET = { unit: 1, model: 0 };

/** A table with one range to guess. A check's has no lesson, and so no layout. */
export type Exercise = {
  readonly table: Table;
  readonly viewpoint: Viewpoint;
  readonly firer: Miniature;
  readonly target: Miniature;
  readonly line: FiringLine;
  readonly distance: number;
  readonly layout?: Layout | undefined;
};

function exerciseOn(table: Table, viewpoint: Viewpoint, layout?: Layout): Exercise {
  const [firer, target] = [miniatureAt(table, FIRER), miniatureAt(table, TARGET)];
  const line = firingLine(firer, target);
  return { table, viewpoint, firer, target, line, distance: trueDistance(line, target), layout };
}

const MORTAR = crewed("Mortar team", "mortar", "rifleman");
const ARMIES = {
  "twentieth-century": [MORTAR, squad("Rifle section", "rifleman", "loose")],
  fantasy: [{ name: "Mortar", figure: "bombard" }, squad("Orc warband", "orc", "ranks")],
} as const;
/** Scenery keeps this clear of the line of fire, which the aids are drawn along. */
const LANE_INCHES = 7;

function dressed(chance: Chance, layout: Layout, viewpoint: Viewpoint): Exercise {
  const { size, firer, target, ruler } = layout;
  const theme = ruler ? "fantasy" : "twentieth-century";
  const [gun, enemy] = ARMIES[theme];
  const [first, ...crew] = formUp(chance, gun, { ...firer, rotation: rotationFacing(firer, target) });
  const [declared, ...others] = formUp(chance, enemy, { ...target, rotation: rotationFacing(target, firer) });
  const onTable = (models: Unit["models"]): Unit["models"] =>
    models.filter((model) => liesOnTable(size, footprintOf(model)));
  const units: Unit[] = [
    {
      name: gun.name,
      side: "blue",
      skill: DEFAULT_SKILL,
      models: [{ ...first, base: GUN_BASE }, ...onTable(crew)],
    },
    { name: enemy.name, side: "red", skill: DEFAULT_SKILL, models: [declared, ...onTable(others)] },
    ...(ruler ? [ruler] : []),
  ];
  const setting = { ...USUAL_SETTING, size, theme } as const;
  const taken = [
    ...units.flatMap(({ models }) => models.map(footprintOf)),
    laneBetween(firer, target, LANE_INCHES),
  ];
  const terrain = drawScenery(chance, {
    ...setting,
    taken,
    lanes: [],
    eye: viewpoint.eye,
    watched: [firer, target],
  });
  return exerciseOn(tableIn(chance, setting, { terrain, units }), viewpoint, layout);
}

const AHEAD = { x: 0, y: 1 };

export const exampleOf = rememberLast((method: Method, lengths: Lengths): Exercise => {
  const layout = LESSONS[method].example(lengths);
  return dressed(
    chanceFrom(seeded(method)),
    layout,
    viewOfTable(layout.size, AHEAD, STANDING_EYE_INCHES.high),
  );
});

/** No one answer is close enough to two ranges that are this many times apart. */
const APART = (100 + PASS.percent) / (100 - PASS.percent) + 0.01;

/** Each range is well apart from the one before, so that repeating an answer can never pass. */
function lessonExercise(chance: Chance, method: Method, lengths: Lengths, lastDistance = Infinity): Exercise {
  for (;;) {
    const layout = LESSONS[method].deal(chance, lengths);
    const distance = distanceBetween(layout.firer, layout.target) - OWN_BASE_INCHES;
    if (Math.max(distance / lastDistance, lastDistance / distance) < APART) continue;
    // The player shifts their feet, or a length on the screen would be a length on the table.
    const heading = turned(AHEAD, chance.uniform(-9, 9));
    const height = STANDING_EYE_INCHES.high - chance.uniform(0, 5);
    return dressed(chance, layout, viewOfTable(layout.size, heading, height, chance.uniform(1, 1.1)));
  }
}

const ANY_GUN = { name: "Mortar", fire: "I", minRange: 0, maxRange: null, blast: null } as const;

/** As Practice deals a rated shot. */
function checkExercise(chance: Chance, { tables: [size] }: Lengths): Exercise {
  const draws = drawShot(chance, bandOn(size, BANDS.full));
  const gun = { troop: MORTAR, weapon: ANY_GUN };
  const { table, viewpoint } = layOut(chance, {
    ...USUAL_SETTING,
    size,
    ...draws,
    gun,
    measuredTo: "centre",
  });
  return exerciseOn(table, viewpoint);
}

/** The same for the same arguments, so that a reload or a second tab finds the same table. */
export const dealExercise = rememberLast(
  (part: Part, seed: string, index: number, lengths: Lengths, lastDistance: number | undefined): Exercise => {
    const chance = chanceFrom(seeded(`${seed} ${part} ${index}`));
    return isCheck(part)
      ? checkExercise(chance, lengths)
      : lessonExercise(chance, part, lengths, lastDistance);
  },
);
