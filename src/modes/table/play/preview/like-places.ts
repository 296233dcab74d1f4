import { type Combatant, modelsNear } from "../../../../table/battlefield";
import { outerRadius } from "../../../../table/footprint";
import type { Point } from "../../../../table/plane";
import { type Goal, type Region, searchPlaces, square } from "./placement-search";

/** A formation's places are rounded, so like neighbours stand alike only to within this. */
const ALIKE_INCHES = 3e-4;
/** Fewer would not repay a search of their own. */
const FEWEST_ALIKE = 4;

/** The square of ground round a model, and the enemies that a template anywhere in it could touch. */
type Patch = { readonly model: Combatant; readonly half: number; readonly near: readonly Combatant[] };

/** Patches that are alike. `most` is a score that no template in any of them can beat. */
type Kind = { readonly first: Patch; count: number; most?: number };

function isAlike(one: Patch, other: Patch): boolean {
  const [dx, dy] = [other.model.x - one.model.x, other.model.y - one.model.y];
  return (
    one.half === other.half &&
    one.near.length === other.near.length &&
    one.near.every(({ footprint: a }, index) => {
      const b = (other.near[index] as Combatant).footprint;
      const isInPlace = (b.x - a.x - dx) ** 2 + (b.y - a.y - dy) ** 2 <= ALIKE_INCHES ** 2;
      return (
        isInPlace &&
        a.rotation === b.rotation &&
        a.width === b.width &&
        a.depth === b.depth &&
        a.shape === b.shape
      );
    })
  );
}

/** Files things under each square of a grid that they reach into. */
function gridOf<T>(side: number): {
  add(thing: T, at: Point, half: number): void;
  at(point: Point): readonly T[];
} {
  const squares = new Map<number, T[]>();
  const keyOf = (column: number, row: number): number => column * 65_536 + row;
  return {
    add(thing, { x, y }, half) {
      for (let column = Math.floor((x - half) / side); column * side <= x + half; column += 1) {
        for (let row = Math.floor((y - half) / side); row * side <= y + half; row += 1) {
          if (!squares.get(keyOf(column, row))?.push(thing)) squares.set(keyOf(column, row), [thing]);
        }
      }
    },
    at: ({ x, y }) => squares.get(keyOf(Math.floor(x / side), Math.floor(y / side))) ?? [],
  };
}

/**
 * Inside a regiment the same few patches repeat. Each kind is searched once, for a template that may go anywhere,
 * and a region within a patch that cannot win is then dropped unopened. Friends only lower a score, so they are left out.
 */
export function hopelessInRanks(
  models: readonly Combatant[],
  goal: Goal,
): (region: Region<unknown>, toBeat: number) => boolean {
  const enemies = models.filter(({ side }) => side !== goal.friends);
  const wider = { ...goal, diameter: goal.diameter + 4 * ALIKE_INCHES };
  const halfOf = ({ footprint }: Combatant): number => 1.2 * outerRadius(footprint);
  const widest = enemies.reduce((most, model) => Math.max(most, halfOf(model)), 0);
  const neighbours = gridOf<Combatant>(wider.diameter / 2 + widest);
  for (const model of enemies) neighbours.add(model, model, wider.diameter / 2 + 3 * widest);

  const kinds = new Map<string, Kind>();
  const patches = gridOf<Patch & { kind: Kind }>(Math.max(1, widest));
  for (const model of enemies) {
    const half = halfOf(model);
    const near = modelsNear(neighbours.at(model), model, half * Math.SQRT2 + wider.diameter / 2);
    const patch = { model, half, near };
    const lean = (axis: "x" | "y"): number =>
      Math.round(near.reduce((sum, other) => sum + other[axis] - model[axis], 0) * 10);
    const key = `${near.length} ${lean("x")} ${lean("y")}`;
    const kind = kinds.get(key) ?? { first: patch, count: 0 };
    kinds.set(key, kind);
    if (!isAlike(kind.first, patch)) continue;
    kind.count += 1;
    patches.add({ model, half, near, kind }, model, half);
  }

  function mostIn({ model, half, near }: Patch, toBeat: number): number {
    const { score, thorough } = searchPlaces(near, wider, square(model, half), toBeat);
    return thorough ? score : Infinity;
  }

  return ({ centre, reach }, toBeat) =>
    reach < widest &&
    patches.at(centre).some(({ model, half, kind }) => {
      const isWithin = Math.max(Math.abs(centre.x - model.x), Math.abs(centre.y - model.y)) + reach <= half;
      if (!isWithin || kind.count < FEWEST_ALIKE) return false;
      kind.most ??= mostIn(kind.first, toBeat);
      return kind.most <= toBeat;
    });
}
