import type { StageFigure } from "../../activity/stage";
import { baseFootprint } from "../../table/base";
import { FIGURES } from "../../table/figures";
import type { Footprint } from "../../table/footprint";
import { along, relativeTo, turned } from "../../table/plane";

export type Tray = Footprint & { readonly under: StageFigure };

const RIM_INCHES = 0.13;
const FEWEST_MODELS = 3;
/** A last rank may be short, but bases that cover less of the block than this are not in close ranks. */
const LEAST_COVERED = 0.7;

function trayUnder(models: readonly StageFigure[]): Tray | null {
  const [first] = models;
  if (!first || models.length < FEWEST_MODELS) return null;
  let [left, right, rear, front, covered] = [0, 0, 0, 0, 0];
  for (const model of models) {
    const { shape, width, depth } = baseFootprint(model);
    const dressed = (model.rotation - first.rotation) % 360 === 0 && model.z === first.z;
    const { base, body } = FIGURES[model.figure];
    const fightsInRanks = base.shape === "rectangle" && body === "infantry";
    if (!dressed || !fightsInRanks || shape !== "rectangle") return null;
    const { x, y } = relativeTo(first, model);
    [left, right] = [Math.min(left, x - width / 2), Math.max(right, x + width / 2)];
    [rear, front] = [Math.min(rear, y - depth / 2), Math.max(front, y + depth / 2)];
    covered += width * depth;
  }
  if (covered < LEAST_COVERED * (right - left) * (front - rear)) return null;
  return {
    ...along(first, turned({ x: left + right, y: rear + front }, first.rotation), 0.5),
    shape: "rectangle",
    rotation: first.rotation,
    width: right - left + 2 * RIM_INCHES,
    depth: front - rear + 2 * RIM_INCHES,
    under: first,
  };
}

/** A movement tray for each unit that stands in close ranks on level ground. The rules never see it. */
export function traysUnder(figures: readonly StageFigure[]): Tray[] {
  const units: StageFigure[][] = [];
  for (const figure of figures) {
    units[figure.ref.unit] ??= [];
    units[figure.ref.unit]?.push(figure);
  }
  return units.flatMap((models) => trayUnder(models) ?? []);
}
