import type { Chance } from "../../chance/random";
import { perspectiveOf } from "../../table/perspective";
import { doubtOf, isInFrame, type Marked, measureOn, type Pair } from "../../table/photograph";
import { distanceBetween, type Point } from "../../table/plane";
import { drawLine } from "./line";

/** A shot whose distance is less sure than this share of itself is not dealt. */
export const MOST_DOUBT = 0.03;

/** Nearer than a base is wide, two marks are one place. */
const SAME_PLACE_INCHES = 0.75;
const SHORTEST_INCHES = { bases: 3, spots: 8 };
/** Of the table's diagonal. */
const LONGEST_SHARE = 0.75;
const MARGINS = { firer: 2, target: 2 };
const TRIES = 400;

export type Ends = keyof typeof SHORTEST_INCHES;

function* spotPairs({ corners, size }: Marked, chance: Chance): Generator<Pair> {
  const { toPicture } = perspectiveOf(corners, size);
  const longest = LONGEST_SHARE * Math.hypot(size.width, size.depth);
  for (let tried = 0; tried < TRIES; tried += 1) {
    const line = drawLine(chance, size, chance.uniform(SHORTEST_INCHES.spots, longest), MARGINS);
    if (line) yield [toPicture(line[0]), toPicture(line[1])];
  }
}

const basePairs = ({ bases }: Marked, chance: Chance): Pair[] =>
  chance.shuffled(bases.flatMap((from, at) => bases.slice(at + 1).map((to): Pair => [from, to])));

/** A firer and a target that are in the picture, sure enough, and not among `dealt` either way round. */
export function dealPair(photo: Marked, ends: Ends, dealt: readonly Pair[], chance: Chance): Pair | null {
  const known = dealt.map((pair) => measureOn(photo, pair)).filter((line) => line.ok);
  const isAt = (one: Point, other: Point): boolean => distanceBetween(one, other) < SAME_PLACE_INCHES;
  for (const pair of (ends === "bases" ? basePairs : spotPairs)(photo, chance)) {
    const line = measureOn(photo, pair);
    if (!line.ok || line.distance < SHORTEST_INCHES[ends]) continue;
    const isKnown = known.some(
      ({ from, to }) =>
        (isAt(from, line.from) && isAt(to, line.to)) || (isAt(from, line.to) && isAt(to, line.from)),
    );
    if (isKnown || !pair.every((end) => isInFrame(photo.frame, end))) continue;
    // A player's own guns stand nearer to them than the enemy does.
    if (doubtOf(photo, pair) <= MOST_DOUBT * line.distance)
      return line.from.y <= line.to.y ? pair : [pair[1], pair[0]];
  }
  return null;
}
