import type { ReactElement } from "react";
import type { Cannonball, Stage } from "../../activity/stage";
import { along, directionOf, distanceBetween, minus, type Point, type Point3 } from "../../table/plane";
import { groundHeight, type Piece } from "../../table/terrain";
import type { LiveStage } from "../live-stage";
import { brightness } from "../room/light";
import { started } from "../timing";
import { lightened, type Rgb, rgbOf } from "../tones";
import { circleOf, draped } from "./drape";
import { tintGround } from "./ground-tint";
import { Markings } from "./markings";
import { type Corner, raised, Sketch } from "./sketch";

/** Larger than life, to be seen from across the table. */
const BALL_INCHES = 0.4;
const FURROW_INCHES = 0.2;
const IRON: Rgb = [0.24, 0.24, 0.27];
const EARTH: Rgb = [0.24, 0.16, 0.09];
/** Where each hop ends, as a share of the bounce. After the last the ball rolls. */
const HOPS = [0.45, 0.75, 0.92];
const TRAIL_STEPS = 10;

const partWay = (from: Point, to: Point, share: number): Point => along(from, minus(to, from), share);
const hump = (share: number): number => 4 * share * (1 - share);

/** The underside of the ball, `progress` of the way through its timing. */
export function ballAt(
  { from, strike, rest }: Cannonball,
  progress: number,
  hills: readonly Piece[],
): Point3 {
  if (progress < 0.5) {
    const flown = progress * 2;
    const apex = Math.min(4, distanceBetween(from, strike) * 0.07);
    const level = from.z + (groundHeight(hills, strike) - from.z) * flown;
    return raised(partWay(from, strike, flown), level + apex * hump(flown));
  }
  const bounced = progress * 2 - 1;
  const at = partWay(strike, rest, bounced);
  const start = HOPS.findLast((end) => end <= bounced) ?? 0;
  const hop = (HOPS.find((end) => end > bounced) ?? start) - start;
  const height =
    hop && hop * Math.min(2.4, distanceBetween(strike, rest) * 0.4) * hump((bounced - start) / hop);
  return raised(at, groundHeight(hills, at) + height);
}

function drawBall(sketch: Sketch, foot: Point3): void {
  const radius = BALL_INCHES / 2;
  const rings = Array.from({ length: 9 }, (_, band) => {
    const [out, up] = [Math.sin((band * Math.PI) / 8), -Math.cos((band * Math.PI) / 8)];
    return circleOf({ x: 0, y: 0 }, 2 * out, 12).map((normal): Corner => {
      const colour = lightened(IRON, brightness(normal.x, normal.y, up) ** 4 * 0.3 - 0.25);
      return { ...along(foot, normal, radius), z: foot.z + radius * (1 + up), colour, alpha: 1 };
    });
  });
  sketch.skin("solid", rings);
}

function drawFurrow(sketch: Sketch, strike: Point, to: Point, hills: readonly Piece[]): void {
  const paint = (point: Point) => ({ colour: EARTH, alpha: 1 - distanceBetween(point, strike) * 1.3 });
  tintGround(sketch, { centre: strike, outline: circleOf(strike, 1.4, 16), paint }, hills);
  const { x, y } = directionOf(strike, to);
  const path = draped([strike, to], hills);
  const edge = (out: number, alpha: number): Corner[] =>
    path.map((point) => ({
      ...along(point, { x: y, y: -x }, out * FURROW_INCHES),
      z: point.z,
      colour: EARTH,
      alpha,
    }));
  sketch.skin("under", [edge(-1.4, 0), edge(-0.6, 0.9), edge(0.6, 0.9), edge(1.4, 0)]);
  // The path has no width in the rules, and this line is it. It shows through the ranks that it crosses.
  sketch.path(path, { colour: rgbOf("danger"), pixels: 1.6, showThrough: 0.9 });
}

export function sketchCannonballs({ cannonballs, terrain }: Stage, seconds: number): Sketch {
  const sketch = new Sketch();
  const hills = terrain.filter(({ kind }) => kind === "hill");
  for (const [shot, progress] of started(cannonballs, seconds)) {
    const middleAt = (moment: number): Point3 => {
      const foot = ballAt(shot, Math.max(0, moment), hills);
      return raised(foot, foot.z + BALL_INCHES / 2);
    };
    const ball = ballAt(shot, progress, hills);
    if (progress >= 0.5) drawFurrow(sketch, shot.strike, ball, hills);
    drawBall(sketch, ball);
    for (let step = 0; progress < 1 && step < TRAIL_STEPS; step += 1) {
      const [from, to] = [middleAt(progress - (step + 1) * 0.015), middleAt(progress - step * 0.015)];
      sketch.stroke(from, to, { colour: rgbOf("plain"), pixels: 2, alpha: 1 - step / TRAIL_STEPS });
    }
  }
  return sketch;
}

export default function Cannonballs({ live }: { readonly live: LiveStage }): ReactElement {
  return <Markings live={live} sketch={sketchCannonballs} />;
}
