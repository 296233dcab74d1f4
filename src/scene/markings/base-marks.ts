import { baseFootprint } from "../../table/base";
import { type Footprint, outerRadius, spanInside } from "../../table/footprint";
import { along, minus, type Point, turned } from "../../table/plane";
import { baseThickness } from "../figures/stands";
import type { MarkedFigure } from "../marked-figures";
import { lightened, MARK_TONES, type Rgb, rgbOf } from "../tones";
import { LIFT_INCHES, outlineOf } from "./drape";
import { raised, type Sketch } from "./sketch";

/** Inches outside the base. Coverage lies inside it, so that ranks stay apart, and the rest stand clear of that. */
const MARGINS = { whole: -0.03, partial: -0.03, selected: 0.06, firer: 0.2, target: 0.2 } as const;
/** The middles of the stripes, as shares of the way from the base's centre to its corner. */
const STRIPES = [-0.66, -0.22, 0.22, 0.66];
const STRIPE_WIDTH = 0.22;

/** Diagonal bands, each cut off at the outline. */
function stripesOn(base: Footprint): Point[][] {
  const radius = outerRadius(base);
  const chord = (share: number): Point[] => {
    const end = (way: number): Point => along(base, turned({ x: share, y: way }, base.rotation + 45), radius);
    const [from, to] = [end(-1), end(1)];
    return (spanInside(base, from, to) ?? []).map((reach) => along(from, minus(to, from), reach));
  };
  return STRIPES.map((middle) => [
    ...chord(middle - STRIPE_WIDTH / 2),
    ...chord(middle + STRIPE_WIDTH / 2).reverse(),
  ]);
}

/** Outlines a base. Under a template it is also tinted: plain if wholly covered, and striped if partly. */
export function markBase(sketch: Sketch, { kind, figure }: MarkedFigure, progress: number): void {
  if (kind === "pinned" || kind === "immobilised") return;
  const base = baseFootprint(figure);
  const pointed = kind === "firer" || kind === "target";
  const covered = kind === "whole" || kind === "partial";
  const outline = outlineOf(base, base.shape === "rectangle" ? 8 : pointed ? 48 : 20, MARGINS[kind]);
  const colour = rgbOf(MARK_TONES[kind]);
  const z = figure.z + (covered ? baseThickness(figure) + 0.01 : LIFT_INCHES);
  const tint = (points: readonly Point[], paint: Rgb): void => {
    const corners = points.map((point) => ({ ...raised(point, z), colour: paint, alpha: progress }));
    sketch.fill("onBases", corners);
  };
  if (covered) tint(outline, colour);
  if (kind === "partial") for (const stripe of stripesOn(base)) tint(stripe, lightened(colour, -0.68));
  sketch.path(
    outline.map((point) => raised(point, z)),
    {
      colour,
      pixels: pointed ? 1.8 : covered ? 1 : 1.4,
      alpha: progress,
      showThrough: pointed ? 0.55 : 0.25,
    },
  );
}
