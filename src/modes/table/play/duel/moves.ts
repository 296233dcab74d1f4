import { type Battlefield, type Combatant, modelsNear, survivorsOf } from "../../../../table/battlefield";
import { breadthAlong, type Footprint, outerRadius } from "../../../../table/footprint";
import { along, directionOf, middleOf, minus, type Point, turned } from "../../../../table/plane";
import { isOnTable, type Side, type Table, unitAt } from "../../../../table/table";
import { playersView, type Viewpoint } from "../../../../table/viewpoint";
import { type Move, otherSide } from "./state";

export function afterMoves(table: Table, moves: readonly Move[]): Table {
  const units = [...table.units];
  for (const { unit, by } of moves) {
    const moving = unitAt({ ...table, units }, unit);
    units[unit] = { ...moving, models: moving.models.map((model) => ({ ...model, ...along(model, by, 1) })) };
  }
  return { ...table, units };
}

const STEP_INCHES = 0.1;

/** Bases are apart if a gap shows along either one's sides, or along the line between them. */
function overlap(one: Footprint, other: Footprint): boolean {
  const between = minus(other, one);
  const sides = [one, other].flatMap(({ rotation }) =>
    [0, 90].map((turn) => turned({ x: 1, y: 0 }, rotation + turn)),
  );
  return [directionOf(one, other), ...sides].every(
    (axis) =>
      Math.abs(between.x * axis.x + between.y * axis.y) <
      (breadthAlong(one, axis) + breadthAlong(other, axis)) / 2 - 0.01,
  );
}

/** As much of a move as is allowed: it is cut to the allowance, and stops short of the table's edge and of other bases. */
export function allowedMove(field: Battlefield, { unit, by }: Move, allowance: number): Move {
  const direction = directionOf({ x: 0, y: 0 }, by);
  const others = field.models.filter(({ ref }) => ref.unit !== unit);
  const fits = ({ footprint }: Combatant, inches: number): boolean => {
    const moved = { ...footprint, ...along(footprint, direction, inches) };
    return (
      isOnTable(field.size, moved) &&
      !modelsNear(others, moved, outerRadius(moved)).some((other) => overlap(moved, other.footprint))
    );
  };
  const models = survivorsOf(field, unit);
  let inches = Math.min(allowance, Math.hypot(by.x, by.y));
  while (inches > 0 && !models.every((model) => fits(model, inches))) inches -= STEP_INCHES;
  return { unit, by: along({ x: 0, y: 0 }, direction, Math.max(0, inches)) };
}

/** The turn from the near edge to the one behind a side's army as it was laid, in degrees anticlockwise. */
export function edgeOf({ units }: Table, side: Side): number {
  const middle = (of: Side): Point =>
    middleOf(units.flatMap((unit) => (unit.side === of ? unit.models : [])));
  const { x, y } = directionOf(middle(side), middle(otherSide(side)));
  if (Math.abs(x) > Math.abs(y) * 1.5) return x > 0 ? 270 : 90;
  return y < 0 || (y === 0 && side === "red") ? 180 : 0;
}

/** It depends on the table and the edge alone, so it measures no shot. */
export function viewFromEdge(table: Table, side: Side): Viewpoint {
  const degrees = edgeOf(table, side);
  const { width, depth } = table.size;
  const size = degrees % 180 === 0 ? table.size : { width: depth, depth: width };
  const carried = (point: Viewpoint["eye"]): Viewpoint["eye"] => ({
    ...along(
      { x: width / 2, y: depth / 2 },
      turned(minus(point, { x: size.width / 2, y: size.depth / 2 }), degrees),
      1,
    ),
    z: point.z,
  });
  const { eye, lookAt } = playersView(size);
  return { eye: carried(eye), lookAt: carried(lookAt) };
}
