import type { Arc } from "../../activity/stage";
import { along, minus, type Point3 } from "../../table/plane";
import { rgbOf } from "../tones";
import { raised, type Sketch } from "./sketch";

const STEPS = 40;
const TAIL_STEPS = 12;
const TRAIL_PIXELS = 1.8;
const DIAGRAM_PIXELS = 6;

/** A shell with a burst lands this far through its timing, which leaves the rest for the burst. */
export const landsAt = ({ burst }: Arc): number => (burst ? 0.72 : 1);

export const pointOnArc = ({ from, to, apex }: Arc, share: number): Point3 =>
  raised(
    along(from, minus(to, from), share),
    from.z + (to.z - from.z) * share + 4 * apex * share * (1 - share),
  );

export function drawArc(sketch: Sketch, arc: Arc, progress: number): void {
  const flown = progress / landsAt(arc);
  const colour = rgbOf(arc.tone ?? "plain");
  // A path that stays and ends in no burst is itself what the room is looking at.
  const isDiagram = arc.trace && !arc.burst;
  const pixels = isDiagram ? DIAGRAM_PIXELS : TRAIL_PIXELS;
  for (let step = 0; step < Math.min(1, flown) * STEPS; step += 1) {
    const fading = progress < 1 ? 1 - (flown * STEPS - step) / TAIL_STEPS : 0;
    const alpha = Math.max(arc.trace ? 0.85 : 0, isDiagram ? 1 : fading);
    const to = pointOnArc(arc, Math.min(flown, (step + 1) / STEPS));
    if (alpha > 0)
      sketch.stroke(pointOnArc(arc, step / STEPS), to, { colour, pixels, alpha, showThrough: 0.3 });
  }
  if (flown >= 1 && !isDiagram) return;
  const shell = pointOnArc(arc, Math.min(1, flown));
  sketch.stroke(shell, shell, { colour, pixels: isDiagram ? 16 : 7, kind: "dot", showThrough: 0.6 });
}
