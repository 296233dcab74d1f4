import type { Gun } from "../../activity/order";
import type { Chance } from "../../chance/random";
import { breadthAlong, type Footprint } from "../../table/footprint";
import {
  DEFAULT_SKILL,
  type Model,
  type Side,
  STANDARD_SIZE,
  type Table,
  type TableSize,
  type Unit,
} from "../../table/table";
import type { Viewpoint } from "../../table/viewpoint";
import { viewFromOwnEdge } from "./camera";
import { type DealOptions, drawIndirectGun } from "./deal";
import { drawScenery } from "./dressing";
import { footprintOf, formUp, TROOPS, type Troop } from "./forces";
import { drawTableName } from "./lay-out";
import { laneBetween } from "./space";

export const NO_MANS_LAND = 24;

/** The enemy's moves between six turns. They stop short of the player's line. */
const ADVANCES = [3, 3, 4, 4, 5];
const FRONTAGE = 15;
const LANE_WIDTH = 8;

export type DealtBattle = {
  /** The first unit is the player's gun. */
  readonly table: Table;
  readonly weapon: Gun;
  readonly viewpoint: Viewpoint;
  /** How far the enemy comes straight on after each turn, in inches. */
  readonly advances: readonly number[];
};

/** A table must hold both armies, with no shot beyond the longest guess. */
const suitsBattle = ({ width, depth }: TableSize): boolean =>
  width >= 36 && width <= 96 && depth >= 44 && depth <= 60;

/** Moves a unit so that its foremost base touches `y`. `ahead` is the way that it faces along the table. */
function toeing(models: readonly Model[], y: number, ahead: 1 | -1): Model[] {
  const fronts = models.map(
    (model) => model.y * ahead + breadthAlong(footprintOf(model), { x: 0, y: 1 }) / 2,
  );
  const shift = y - Math.max(...fronts) * ahead;
  return models.map((model) => ({ ...model, y: model.y + shift }));
}

function deploy(chance: Chance, size: TableSize, side: Side, troops: readonly Troop[]): Unit[] {
  const ahead = side === "blue" ? 1 : -1;
  const frontage = size.width / troops.length;
  const slots = chance.shuffled(troops.map((_, slot) => slot));
  return troops.map((troop, index) => {
    const x = (slots[index] ?? 0) * frontage + chance.uniform(LANE_WIDTH / 2, frontage - LANE_WIDTH / 2);
    const models = formUp(chance, troop, { x, y: 0, rotation: side === "blue" ? 0 : 180 });
    // The last unit stands on the line, so that the armies are exactly as far apart as the player is told.
    const setBack = index === troops.length - 1 ? 0 : chance.uniform(0, 2.5);
    const front = size.depth / 2 - (NO_MANS_LAND / 2 + setBack) * ahead;
    return { name: troop.name, side, skill: DEFAULT_SKILL, models: toeing(models, front, ahead) };
  });
}

/** Two armies that face each other across the table, seen from the player's own edge. */
export function dealBattle(chance: Chance, options: DealOptions): DealtBattle {
  const { theme = "twentieth-century" } = options;
  const size = options.size && suitsBattle(options.size) ? options.size : STANDARD_SIZE;
  const gun = drawIndirectGun(chance, options);
  const count = Math.max(3, Math.floor(size.width / FRONTAGE));
  const drawArmy = (side: Side, units: number): Troop[] => {
    const troops = chance.shuffled(TROOPS[theme][side]);
    return [...troops, ...troops].slice(0, units);
  };
  const blue = deploy(chance, size, "blue", [gun.troop, ...drawArmy("blue", count - 1)]);
  const red = deploy(chance, size, "red", drawArmy("red", count));
  const advances = chance.shuffled(ADVANCES);

  const march = advances.reduce((sum, inches) => sum + inches, 0);
  const ground = (unit: Unit): Footprint[] =>
    unit.models.map((model) => {
      const base = footprintOf(model);
      if (unit.side === "blue") return base;
      const halfDepth = Math.max(base.width, base.depth) / 2;
      const [from, to] = [model.y + halfDepth, model.y - march - halfDepth];
      return laneBetween({ x: model.x, y: from }, { x: model.x, y: to }, base.width);
    });
  const units = [...blue, ...red];
  const models = units.flatMap((unit) => unit.models);
  const marched = red.flatMap((unit) => unit.models).map(({ x, y }) => ({ x, y: y - march }));
  const viewpoint = viewFromOwnEdge(size, [...models, ...marched]);
  const site = { size, theme, taken: units.flatMap(ground), lanes: [], eye: viewpoint.eye, watched: [] };
  const terrain = drawScenery(chance, site);
  return {
    table: { name: drawTableName(chance), size, terrain, units },
    weapon: gun.weapon,
    viewpoint,
    advances,
  };
}
