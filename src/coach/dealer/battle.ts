import type { Gun } from "../../activity/order";
import type { Chance } from "../../chance/random";
import { breadthAlong, type Footprint } from "../../table/footprint";
import { distanceBetween } from "../../table/plane";
import {
  DEFAULT_SKILL,
  type Model,
  type Side,
  type Table,
  type TableSize,
  type Unit,
} from "../../table/table";
import { STANDING_EYE_INCHES, type Viewpoint } from "../../table/viewpoint";
import { viewOfTable } from "./camera";
import type { DealOptions } from "./deal";
import { drawScenery } from "./dressing";
import { footprintOf, formUp, type Troop } from "./forces";
import { type Battery, batteryOf, genericBatteries, lobs, takingAnyGuess, unnamed } from "./guns";
import { type Setting, scaleOf, tableIn, troopsOf, USUAL_SETTING } from "./setting";
import { laneBetween } from "./space";

export const GUNS_IN_BATTLE = 3;

const FRONTAGE = 12;
const LANE_WIDTH = 8;
/** The tape starts at the edge of the firer's base, which is at most this far from its centre. */
const WIDEST_BASE_RADIUS = 2.5;

/** What the player is told, in inches: how far apart the armies deploy, and the enemy's moves between turns. */
export type Scenario = { readonly gap: number; readonly advances: readonly number[] };

export type DealtBattle = {
  /** The first units are the player's guns. */
  readonly table: Table;
  readonly guns: readonly Battery[];
  readonly viewpoint: Viewpoint;
};

/** A table must hold both armies, with no shot beyond the longest guess. */
export const suitsBattle = ({ width, depth }: TableSize): boolean =>
  width >= 36 && width <= 96 && depth >= 44 && depth <= 60;

/** Moves a unit so that its foremost base touches `y`. `ahead` is the way that it faces along the table. */
function toeing(models: readonly Model[], y: number, ahead: 1 | -1): Model[] {
  const fronts = models.map(
    (model) => model.y * ahead + breadthAlong(footprintOf(model), { x: 0, y: 1 }) / 2,
  );
  const shift = y - Math.max(...fronts) * ahead;
  return models.map((model) => ({ ...model, y: model.y + shift }));
}

function deploy(chance: Chance, setting: Setting, gap: number, side: Side, troops: readonly Troop[]): Unit[] {
  const { size } = setting;
  const ahead = side === "blue" ? 1 : -1;
  const frontage = size.width / troops.length;
  const slots = chance.shuffled(troops.map((_, slot) => slot));
  return troops.map((troop, index) => {
    const x = (slots[index] ?? 0) * frontage + chance.uniform(LANE_WIDTH / 2, frontage - LANE_WIDTH / 2);
    const models = formUp(chance, troop, {
      x,
      y: 0,
      rotation: side === "blue" ? 0 : 180,
      ...scaleOf(setting),
    });
    // The last unit stands on the line, so that the armies are exactly as far apart as the player is told.
    const setBack = index === troops.length - 1 ? 0 : chance.uniform(0, 2.5);
    const front = size.depth / 2 - (gap / 2 + setBack) * ahead;
    return { name: troop.name, side, skill: DEFAULT_SKILL, models: toeing(models, front, ahead) };
  });
}

/** The player picks the target, so a weapon keeps its name only if it reaches every enemy on every turn. */
function reachesAll(
  { minRange, maxRange }: Gun,
  gun: Model,
  enemy: readonly Model[],
  march: number,
): boolean {
  return enemy.every(
    (model) =>
      distanceBetween(gun, model) <= (maxRange ?? Infinity) &&
      distanceBetween(gun, { x: model.x, y: model.y - march }) - WIDEST_BASE_RADIUS >= minRange,
  );
}

/** Two armies that face each other across a table that `suitsBattle`, seen from the player's own edge. */
export function dealBattle(chance: Chance, options: DealOptions, { gap, advances }: Scenario): DealtBattle {
  const setting = { ...USUAL_SETTING, ...options };
  const { size } = setting;
  const asked = (options.weapons ?? []).filter(lobs).map((weapon) => batteryOf(options, weapon));
  const kinds = asked.length > 0 ? asked : chance.shuffled(genericBatteries(options));
  const batteries = [...kinds, ...kinds, ...kinds].slice(0, GUNS_IN_BATTLE);
  const count = Math.max(GUNS_IN_BATTLE + 1, Math.floor(size.width / FRONTAGE));
  const drawArmy = (side: Side, units: number): Troop[] => {
    const troops = chance.shuffled(troopsOf(setting, side));
    return [...troops, ...troops].slice(0, units);
  };
  const ours = [...batteries.map(({ troop }) => troop), ...drawArmy("blue", count - GUNS_IN_BATTLE)];
  const blue = deploy(chance, setting, gap, "blue", ours);
  const red = deploy(chance, setting, gap, "red", drawArmy("red", count));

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
  const viewpoint = viewOfTable(size, { x: 0, y: 1 }, STANDING_EYE_INCHES.high);
  const site = { ...setting, taken: units.flatMap(ground), lanes: [], eye: viewpoint.eye, watched: [] };
  const enemy = red.flatMap(({ models }) => models);
  const guns = batteries.map((battery, unit): Battery => {
    const { named } = battery;
    const [gun] = blue[unit]?.models ?? [];
    if (!named || !gun) return battery;
    return reachesAll(named, gun, enemy, march)
      ? { ...battery, weapon: takingAnyGuess(named) }
      : { ...unnamed(battery), named };
  });
  return { table: tableIn(chance, setting, { terrain: drawScenery(chance, site), units }), guns, viewpoint };
}
