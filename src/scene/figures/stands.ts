import type { StageFigure } from "../../activity/stage";
import { baseFootprint } from "../../table/base";
import { FIGURES } from "../../table/figures";
import { along, clamp, type Placed, turned } from "../../table/plane";
import { BASE_INCHES } from "./livery";
import { hasWreck } from "./mesh-cache";

/** Ranks close up by this share of their usual base, to make room for one more. */
const SQUEEZE = 0.25;
/** The share of an oval's width and depth that a rank can stand on. */
const OVAL_ROOM = 0.72;

export const baseThickness = ({ height }: StageFigure): number => Math.min(BASE_INCHES, height / 8);

/** Against the size at which the figure was sculpted. */
export const sizeOf = (model: StageFigure): number =>
  (model.height - baseThickness(model)) / (FIGURES[model.figure].height - BASE_INCHES);

/** Where each figure stands on a model's base: as many as it has room for, up to `most`, front rank first. */
export function placesOnBase(model: StageFigure, most: number): Placed[] {
  if (hasWreck(model.figure)) return [model];
  const stand = baseFootprint(model);
  const usual = baseFootprint({ ...model, base: FIGURES[model.figure].base });
  const room = stand.shape === "oval" ? OVAL_ROOM : 1;
  // Figures that come on round bases fight in open order: every second rank stands in the gaps.
  const loose = usual.shape === "oval";
  const fitting = (side: "width" | "depth"): number =>
    Math.floor((stand[side] * room) / (usual[side] * sizeOf(model)) + (loose ? 0 : SQUEEZE));
  const files = clamp(fitting("width"), 1, most);
  const ranks = clamp(fitting("depth"), 1, Math.floor(most / files));
  if (files * ranks === 1) return [model];
  return Array.from({ length: ranks }, (_, rank) => {
    const abreast = loose && rank % 2 === 1 && files > 1 ? files - 1 : files;
    return Array.from({ length: abreast }, (_, file) => {
      const stray = loose ? Math.sin(model.ref.model * 2.3 + rank * 5.1 + file * 3.7) : 0;
      const x = ((file + 0.5 - abreast / 2) / files) * stand.width;
      const y = (0.5 - (rank + 0.5 + 0.12 * stray) / ranks) * stand.depth;
      return {
        ...along(model, turned({ x, y }, model.rotation), room),
        rotation: model.rotation + 22 * stray,
      };
    });
  }).flat();
}
