import type { Gun } from "../../activity/order";
import type { Chance } from "../../chance/random";
import { edgeToward, outerRadius } from "../../table/footprint";
import { rotationFacing } from "../../table/plane";
import { DEFAULT_SKILL, type Model, type ModelRef, type Table, type Unit } from "../../table/table";
import { type Piece, pieceFootprint } from "../../table/terrain";
import type { Viewpoint } from "../../table/viewpoint";
import { drawViewpoint } from "./camera";
import type { Draws } from "./draws";
import { blocksPlayersView, drawBystanders, drawScenery, type Site } from "./dressing";
import { footprintOf, formUp, type Troop } from "./forces";
import type { Battery } from "./guns";
import { drawLine } from "./line";
import { drawScreen } from "./screen";
import { type Setting, scaleOf, tableIn, troopsOf } from "./setting";
import { isClearOf, laneBetween, liesOnTable } from "./space";

export type DealtShot = Draws & {
  readonly table: Table;
  /** For the firer, which is not armed yet. */
  readonly weapon: Gun;
  /** The same weapon with its own range, unless the gun is generic. */
  readonly named?: Gun | undefined;
  readonly firer: ModelRef;
  readonly target: ModelRef;
  readonly viewpoint: Viewpoint;
};

export type Plan = Draws &
  Setting & {
    readonly gun: Battery;
    /** Where on the target's base `distance` ends: a template is centred on it, and direct fire need only reach it. */
    readonly measuredTo: "centre" | "edge";
  };

type Placement = {
  readonly firer: Model;
  readonly target: Model;
  readonly enemy: Troop;
  readonly viewpoint: Viewpoint;
  readonly screens: readonly Piece[];
};

/** Until this many placements have failed, they must also look well: clear of the edge, and in plain view. */
const CHOOSY_TRIES = 600;
const MOST_TRIES = 20_000;
const ELBOW_ROOM = 2.5;
const AHEAD = { x: 0, y: 1 };

function drawPlacement(chance: Chance, plan: Plan, choosy: boolean): Placement | null {
  const enemy = chance.pick(troopsOf(plan, "red"));
  const askew = chance.uniform(-35, 35);
  const origin = { x: 0, y: 0, ...scaleOf(plan) };
  const firerBase = footprintOf({ ...origin, figure: plan.gun.troop.figure, rotation: 0 });
  const targetBase = footprintOf({ ...origin, figure: enemy.figure, rotation: askew });
  const beyond = plan.measuredTo === "edge" ? edgeToward(targetBase, AHEAD) : 0;
  const room = choosy ? ELBOW_ROOM : 0;
  const ends = drawLine(chance, plan.size, edgeToward(firerBase, AHEAD) + plan.distance + beyond, {
    firer: outerRadius(firerBase) + room,
    target: outerRadius(targetBase) + room,
  });
  if (!ends || (choosy && plan.armies?.suits(ends, plan.size) === false)) return null;

  const viewpoint = drawViewpoint(chance, plan.size, ends, plan.angle);
  const facing = rotationFacing(...ends);
  const firer = { ...origin, ...ends[0], figure: plan.gun.troop.figure, rotation: facing };
  const rotation = plan.armies?.facing(chance) ?? facing + 180 + askew;
  const target = { ...origin, ...ends[1], figure: enemy.figure, rotation };
  const placement = { firer, target, enemy, viewpoint, screens: [] };
  if (!plan.hidden) return placement;

  const screen = drawScreen(chance, firer, target);
  if (!screen || !liesOnTable(plan.size, pieceFootprint(screen))) return null;
  if (!isClearOf(pieceFootprint(screen), [firer, target].map(footprintOf), 0.3)) return null;
  if (choosy && blocksPlayersView(screen, { eye: viewpoint.eye, watched: ends })) return null;
  return { ...placement, screens: [screen] };
}

function findPlacement(chance: Chance, plan: Plan): Placement {
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const placement = drawPlacement(chance, plan, tries < CHOOSY_TRIES);
    if (placement) return placement;
  }
  throw new RangeError(`No shot of ${plan.distance}″ fits a ${plan.size.width} × ${plan.size.depth} table`);
}

/** Places the firer, the target and the player to suit the plan, and then dresses the rest of the table. */
export function layOut(chance: Chance, plan: Plan): DealtShot {
  const { size, armies, gun, distance, angle, hidden } = plan;
  const { firer, target, enemy, viewpoint, screens } = findPlacement(chance, plan);

  const taken = [footprintOf(firer), footprintOf(target), ...screens.map(pieceFootprint)];
  const formedUp = (troop: Troop, place: Model): Model[] => {
    const [first, ...others] = formUp(chance, troop, place);
    const placed = others.filter(
      (model) => liesOnTable(size, footprintOf(model)) && isClearOf(footprintOf(model), taken, 0),
    );
    taken.push(...placed.map(footprintOf));
    return [first, ...placed];
  };
  const skill = DEFAULT_SKILL;
  const units: Unit[] = [
    { name: gun.troop.name, side: "blue", skill, models: formedUp(gun.troop, firer) },
    { name: enemy.name, side: "red", skill, models: formedUp(enemy, target) },
  ];

  const lanes = hidden ? [] : [laneBetween(firer, target, 2 * outerRadius(footprintOf(target)))];
  const site: Site = { ...plan, taken, lanes, eye: viewpoint.eye, watched: [firer, target] };
  const ends = { blue: firer, red: target };
  // A battle line needs its ground before the scenery takes it.
  const deployed = armies?.deploy(chance, site, ends) ?? [];
  taken.push(...deployed.flatMap(({ models }) => models.map(footprintOf)));
  const scenery = drawScenery(chance, site);
  taken.push(...scenery.map(pieceFootprint));
  units.push(...(armies ? deployed : drawBystanders(chance, site, ends)));

  return {
    table: tableIn(chance, plan, { terrain: [...screens, ...scenery], units }),
    weapon: gun.weapon,
    named: gun.named,
    firer: { unit: 0, model: 0 },
    target: { unit: 1, model: 0 },
    viewpoint,
    distance,
    angle,
    hidden,
  };
}
