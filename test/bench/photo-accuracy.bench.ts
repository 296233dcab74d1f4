import { chanceFrom, seeded } from "../../src/chance/random";
import { dealPair } from "../../src/coach/dealer/photo-pair";
import { ascending, quantile } from "../../src/coach/statistics";
import { doubtOf, measureOn, placeOn } from "../../src/table/photograph";
import { distanceBetween } from "../../src/table/plane";
import { cameraAt, SIZE } from "../modes/photo/camera";
import type { Row } from "./bench";

const PAIRS = 20_000;
const SHORTEST_INCHES = 12;

type Marking = { slip?: number; height?: number; isDealt?: boolean };

const MARKINGS: Record<string, Marking> = {
  "marks off by 2 pixels": {},
  "marks off by 5 pixels": { slip: 5 },
  "the target marked 1″ above the cloth": { height: 1 },
  "shots as they are dealt": { isDealt: true },
};

function simulate({ slip = 2, height = 0, isDealt }: Marking): { percents: Float64Array; within: number } {
  const chance = chanceFrom(seeded("photo accuracy"));
  const normal = () =>
    Math.sqrt(-2 * Math.log(1 - chance.uniform())) * Math.cos(2 * Math.PI * chance.uniform());
  const slipped = ({ x, y }) => ({ x: x + slip * normal(), y: y + slip * normal() });
  const anywhere = () => ({ x: chance.uniform(0, SIZE.width), y: chance.uniform(0, SIZE.depth) });
  const percents: number[] = [];
  let within = 0;
  while (percents.length < PAIRS) {
    const eye = { x: chance.uniform(24, 48), y: -chance.uniform(42, 55), z: chance.uniform(28, 40) };
    const { photo, pixelOf } = cameraAt(eye);
    const marked = { ...photo, corners: photo.corners.map(slipped) };
    const dealt = isDealt && dealPair(marked, "spots", [], chance);
    const [from, to] = dealt ? dealt.map((end) => placeOn(photo, end)) : [anywhere(), anywhere()];
    const distance = distanceBetween(from, to);
    // A dealt pair's ends slip too, as tapped bases would.
    const pair = [slipped(pixelOf(from)), slipped(pixelOf({ ...to, z: height }))] as const;
    const line = measureOn(marked, pair);
    if (!line.ok || (isDealt ? !dealt : distance < SHORTEST_INCHES)) continue;
    percents.push((100 * Math.abs(line.distance - distance)) / distance);
    if (Math.abs(line.distance - distance) <= doubtOf(marked, pair)) within += 1;
  }
  return { percents: ascending(percents), within: (100 * within) / PAIRS };
}

export default async function photoAccuracy(): Promise<Row[]> {
  return Object.entries(MARKINGS).map(([name, marking]) => {
    const { percents, within } = simulate(marking);
    const [median, most] = [0.5, 0.95].map((share) => quantile(percents, share).toFixed(1));
    return {
      measure: `Photograph's error, ${name}`,
      figure: `median ${median}%, 95% within ${most}%; ${within.toFixed(0)}% within the stated doubt`,
    };
  });
}
