import { byRangeFrom, type Hex, hexKey, hexRange, neighbours, sameHex } from "./hexes";

/** What a thread between two hex centres meets, nearest first. The end hexes and touched corners are left out. */
export type Thread = {
  /** Hexes whose inside it passes through. */
  readonly crossed: readonly Hex[];
  /** The two hexes of each side that it runs along, as seen from its start. */
  readonly grazed: readonly { readonly left: Hex; readonly right: Hex }[];
};

type Whole = readonly [x: number, y: number];

/** On this grid every centre and corner is a pair of whole numbers, so the test is exact. */
const onWholeGrid = ([q, r]: Hex): Whole => [3 * q, 2 * r + q];

const CORNERS: readonly Whole[] = [
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
  [-1, -1],
  [1, -1],
];

function hexesNearLine(from: Hex, to: Hex): Hex[] {
  const steps = hexRange(from, to);
  const near = new Map<string, Hex>();
  for (let step = 1; step < steps; step += 1) {
    const part = (axis: 0 | 1): number =>
      Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps) + 0;
    const rough: Hex = [part(0), part(1)];
    for (const hex of [rough, ...neighbours(rough)]) near.set(hexKey(hex), hex);
  }
  return [...near.values()].filter((hex) => !sameHex(hex, from) && !sameHex(hex, to)).sort(byRangeFrom(from));
}

export function threadBetween(from: Hex, to: Hex): Thread {
  const offset = (hex: Hex): Whole => onWholeGrid([hex[0] - from[0], hex[1] - from[1]]);
  const [dx, dy] = offset(to);
  // The grid is stretched: one step in y is √3 steps in x.
  const progress = ([x, y]: Whole): number => x * dx + 3 * y * dy;
  const crossed: Hex[] = [];
  const lefts: Hex[] = [];
  const rights: Hex[] = [];
  for (const hex of hexesNearLine(from, to)) {
    const [x, y] = offset(hex);
    if (progress([x, y]) <= 0 || progress([x, y]) >= progress([dx, dy])) continue;
    const sides = CORNERS.map(([cx, cy]) => Math.sign(dx * (y + cy) - dy * (x + cx)));
    if (sides.includes(1) && sides.includes(-1)) crossed.push(hex);
    else if (sides.filter((side) => side === 0).length === 2) (sides.includes(1) ? rights : lefts).push(hex);
  }
  return { crossed, grazed: lefts.map((left, index) => ({ left, right: rights[index] ?? left })) };
}
