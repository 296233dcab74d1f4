import { baseFootprint } from "../../table/base";
import type { MarkedFigure } from "../marked-figures";
import { MARK_TONES, rgbOf } from "../tones";
import { LIFT_INCHES, outlineOf } from "./drape";
import { raised, type Sketch } from "./sketch";

/** Inches outside the base. Coverage hugs it, so that ranks stay apart, and the rest stand clear of that. */
const MARGINS = { whole: 0, partial: 0, selected: 0.06, firer: 0.2, target: 0.2 } as const;

export function drawBaseOutline(sketch: Sketch, { kind, figure }: MarkedFigure, progress: number): void {
  if (kind === "pinned" || kind === "immobilised") return;
  const base = baseFootprint(figure);
  const pointed = kind === "firer" || kind === "target";
  const outline = outlineOf(base, base.shape === "rectangle" ? 8 : pointed ? 48 : 20, MARGINS[kind]);
  sketch.path(
    outline.map((point) => raised(point, figure.z + LIFT_INCHES)),
    {
      colour: rgbOf(MARK_TONES[kind]),
      pixels: pointed ? 1.8 : 1.4,
      alpha: progress,
      showThrough: pointed ? 0.55 : 0.25,
    },
  );
}
