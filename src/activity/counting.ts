import type { Lengths } from "../table/lengths";
import { radians } from "../table/plane";
import { modelKey, type Table } from "../table/table";
import { groundHeight } from "../table/terrain";
import type { Mark, NamedView, Stage, Template } from "./stage";

/** High enough that no figure leans over its neighbour's base. */
const EYE_INCHES = 70;
/** Room round the templates for the bases that they clip, and for the caption. */
const MARGIN_INCHES = 2;
/** The widest window in which all of that shows. */
const ASPECT = 1.8;

export const isCoverage = ({ kind }: Mark): boolean => kind === "whole" || kind === "partial";

/** Straight down on the templates. It knows of no firer and no target, so it measures nothing. */
export function countingView(table: Table, templates: readonly Template[], lengths: Lengths): NamedView[] {
  const [first] = templates;
  if (!first) return [];
  const span = (axis: "x" | "y"): { middle: number; inches: number } => {
    const low = Math.min(...templates.map(({ at, diameter }) => at[axis] - diameter / 2));
    const high = Math.max(...templates.map(({ at, diameter }) => at[axis] + diameter / 2));
    return { middle: (low + high) / 2, inches: high - low + 2 * MARGIN_INCHES };
  };
  const [across, deep] = [span("x"), span("y")];
  const spot = { x: across.middle, y: deep.middle };
  const z = groundHeight(table.terrain, spot);
  const half = Math.max(across.inches, deep.inches * ASPECT) / 2;
  const viewpoint = {
    // A hair towards the player, so that the far edge stays at the top.
    eye: { x: spot.x, y: spot.y - EYE_INCHES / 1000, z: z + EYE_INCHES },
    lookAt: { ...spot, z },
    fieldOfView: (2 * Math.atan(half / EYE_INCHES)) / radians(1),
  };
  const size = lengths.size(first.diameter);
  const counts = templates.length > 1 ? `${templates.length} templates of ${size}` : `${size} template`;
  return [{ name: "Count bases", viewpoint, counts }];
}

/** The templates and the bases under them, with nothing in the way. Those who fell there stand, to be counted. */
export function forCounting(stage: Stage, caption: string): Stage {
  const { size, ground, mat, scale, terrain, view, presets, cue, templates } = stage;
  const marks = stage.marks?.filter(isCoverage) ?? [];
  const covered = new Set(marks.map(({ model }) => modelKey(model)));
  const figures = stage.figures.some(({ fallen }) => fallen)
    ? stage.figures.map((figure) =>
        covered.has(modelKey(figure.ref)) ? { ...figure, fallen: false } : figure,
      )
    : stage.figures;
  return { size, ground, mat, scale, terrain, view, presets, cue, templates, figures, marks, caption };
}
