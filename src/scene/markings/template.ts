import type { Template } from "../../activity/stage";
import { along, minus, type Point } from "../../table/plane";
import type { Piece } from "../../table/terrain";
import { easeInOut, easeOut, progressOf } from "../timing";
import { lightened, rgbOf } from "../tones";
import { circleOf, draped, hillsNear, LIFT_INCHES } from "./drape";
import { type GroundTint, tintGround } from "./ground-tint";
import { raised, type Sketch, type StrokeStyle } from "./sketch";

const DROP_INCHES = 2.5;
/** The sheet lies on top of the bases, while its rim is drawn on the ground, where the rules measure it. */
const THICKNESS_INCHES = 0.1;
const SIDES = 48;

export function templateCentre({ at, slide }: Template, seconds: number): Point {
  return slide ? along(slide.from, minus(at, slide.from), easeInOut(progressOf(slide, seconds) ?? 0)) : at;
}

/** `heap` is the number of templates on the table: each is clearer, so that a pile can still be seen through. */
export function drawTemplate(
  sketch: Sketch,
  template: Template,
  seconds: number,
  hills: readonly Piece[],
  heap: number,
): void {
  const progress = progressOf(template.timing, seconds);
  if (progress === null) return;
  const centre = templateCentre(template, seconds);
  const radius = template.diameter / 2;
  const drop = (1 - easeOut(progress)) * DROP_INCHES;
  const alpha = Math.min(1, progress * 3);
  const colour = rgbOf(template.tone ?? "plain");
  const outline = circleOf(centre, template.diameter, SIDES);
  const near = hillsNear(hills, centre, radius);

  const paint: GroundTint["paint"] = (point) => {
    const { x, y } = minus(point, centre);
    const glint = Math.exp(-((((y - x) / radius - 0.6) * 2.2) ** 2));
    return {
      colour: lightened(colour, 0.25 + glint * 0.6),
      alpha: (alpha * (0.3 + glint * 0.22)) / heap ** 0.7,
    };
  };
  tintGround(sketch, { centre, outline, lift: LIFT_INCHES + THICKNESS_INCHES + drop, paint }, near);

  const engrave = (path: readonly Point[], stroke: StrokeStyle): void =>
    sketch.path(
      draped(path, near).map((point) => raised(point, point.z + drop)),
      stroke,
    );
  engrave(outline, { colour, pixels: heap > 6 ? 1.4 : 2.2, alpha, showThrough: 0.9 });
  const arm = Math.min(0.3, radius * 0.3);
  for (const way of [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ]) {
    engrave([along(centre, way, -arm), along(centre, way, arm)], {
      colour,
      pixels: 1.2,
      alpha,
      showThrough: 0.9,
    });
  }
}
