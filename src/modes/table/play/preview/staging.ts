import { countingView } from "../../../../activity/counting";
import { rememberLast } from "../../../../activity/remember";
import { onGround } from "../../../../activity/shot/camera";
import { markerAt } from "../../../../activity/shot/sequence";
import { stageOf as fireStage } from "../../../../activity/shot/staging";
import type { ShotState } from "../../../../activity/shot/state";
import type { Handle, Label, Line, Mark, Ring, Stage, Template } from "../../../../activity/stage";
import type { Circle } from "../../../../table/coverage";
import { pointAt, firingLine as tapeLine, trueDistance } from "../../../../table/firing-line";
import type { Lengths } from "../../../../table/lengths";
import { along, distanceBetween, middleOf, type Point, turned } from "../../../../table/plane";
import { modelKey, type Table } from "../../../../table/table";
import { closeLook, type Viewpoint } from "../../../../table/viewpoint";
import type { Assessment } from "./assessment";
import { aimOf, aimPointOf, type PreviewState, placingOf } from "./state";

const RING_DEGREES = 2;
const NO_RINGS = { lines: [], labels: [] };

const standingStage = rememberLast(fireStage);

/** Rings of equal tape reading. Each follows the shape of the base, since the tape starts at its edge. */
const rangeRings = rememberLast((shot: ShotState, lengths: Lengths): { lines: Line[]; labels: Label[] } => {
  const { firer, line, weapon } = aimOf(shot);
  if (!firer) return NO_RINGS;
  const { width, depth } = shot.table.size;
  const furthest = Math.hypot(Math.max(firer.x, width - firer.x), Math.max(firer.y, depth - firer.y));
  const limits = [weapon?.minRange, weapon?.maxRange, weapon?.directRange].filter(
    (inches): inches is number => !!inches,
  );
  const steps = Array.from({ length: furthest / lengths.square }, (_, at) => (at + 1) * lengths.square);
  const readings = [...new Set([...limits, ...steps])].filter((inches) => inches <= furthest);
  const readingToward = (direction: Point, inches: number): Point =>
    pointAt(tapeLine(firer, along(firer, direction, 1), shot.settings.tapeFrom), inches);
  const wordFor = (inches: number): string =>
    limits.includes(inches) ? (inches === weapon?.minRange ? "Minimum " : "Maximum ") : "";
  return {
    lines: readings.flatMap((inches) => {
      const isLimit = limits.includes(inches);
      const at = (degrees: number): Point => readingToward(turned({ x: 0, y: 1 }, degrees), inches);
      return Array.from(
        { length: 360 / RING_DEGREES },
        (_, step): Line => ({
          id: `range ${inches} ${step}`,
          from: at(step * RING_DEGREES),
          to: at((step + (isLimit ? 1 : 0.6)) * RING_DEGREES),
          style: "thread",
          tone: isLimit ? "warning" : "plain",
        }),
      );
    }),
    labels: readings.map((inches) => ({
      id: `range ${inches}`,
      at: onGround(shot.table, readingToward(line?.direction ?? { x: 0, y: 1 }, inches)),
      text: `${wordFor(inches)}${lengths.size(inches)}`,
    })),
  };
});

const closeUp = (table: Table, at: Circle): Viewpoint =>
  closeLook(onGround(table, at), { x: 0, y: 1 }, 20 + 3 * at.diameter);

const viewOf = rememberLast((table: Table, at: Circle): Stage["view"] => ({
  key: `preview ${at.x} ${at.y}`,
  viewpoint: closeUp(table, at),
}));

function rulerParts(
  { ruler, shot }: PreviewState,
  lengths: Lengths,
): { lines: Line[]; handles: Handle[]; labels: Label[] } {
  if (!ruler) return { lines: [], handles: [], labels: [] };
  const { from, to } = ruler;
  const text = lengths.distance(distanceBetween(from, to));
  return {
    lines: [{ id: "ruler", from, to, style: "thread", tone: "truth" }],
    handles: [
      { id: "from", at: from, icon: "move" },
      { id: "to", at: to, icon: "move" },
    ],
    labels: [{ id: "ruler", at: onGround(shot.table, middleOf([from, to]), 0.5), text, tone: "truth" }],
  };
}

export function stageOf(
  state: PreviewState,
  { template, caught, odds }: Assessment,
  lengths: Lengths,
): Stage {
  const { shot } = state;
  const { cue: _, ...standing } = standingStage(shot, lengths);
  const { line, target, friends } = aimOf(shot);
  const placing = placingOf(state);
  const ruler = rulerParts(state, lengths);
  const ranges = state.rings ? rangeRings(shot, lengths) : NO_RINGS;
  const marks = caught.map(
    ({ model, under }): Mark => ({ id: `under ${modelKey(model.ref)}`, model: model.ref, kind: under }),
  );
  const landings = (state.landings && odds ? odds.landings : []).map(
    ({ at, chance, radius }, index): Ring => ({
      id: `landing ${index}`,
      at,
      tone: "guess",
      // A spot's area is its chance.
      ...(radius
        ? { diameter: 2 * radius, style: "dashed" }
        : { diameter: 1.3 * Math.sqrt(chance), style: "spot" }),
    }),
  );
  const path: Line[] =
    state.landings && odds?.path ? [{ id: "path", ...odds.path, style: "arrow", tone: "danger" }] : [];
  const firingLine: Line[] = [];
  if (line && target && placing !== "free") {
    const inches = Math.max(trueDistance(line, target), placing === "indirect" ? state.guess : 0);
    firingLine.push({
      id: "firing line",
      from: line.start,
      to: along(line.start, line.direction, inches),
      style: "dashed",
      tone: "guess",
    });
  }
  const tone = caught.some(({ model }) => model.side === friends) ? "danger" : "plain";
  const draggable = placing !== "direct";
  const aimed = aimPointOf(state);
  // A template is its own grip, and one beside it would cover a base.
  const grip: Handle[] =
    draggable && !template ? [{ id: "template", icon: "move", at: along(aimed, { x: 1, y: 0 }, 1.2) }] : [];
  const templates: Template[] = template
    ? [{ id: "preview", at: template, diameter: template.diameter, tone, draggable }]
    : [];
  return {
    ...standing,
    view: state.look ? viewOf(shot.table, state.look) : standing.view,
    presets: template
      ? [
          ...standing.presets,
          { name: "Close look", viewpoint: closeUp(shot.table, template) },
          ...countingView(shot.table, templates, lengths),
        ]
      : standing.presets,
    templates,
    marks: [...(standing.marks ?? []).filter(({ kind }) => kind !== "firer" || friends !== null), ...marks],
    lines: [...firingLine, ...path, ...ruler.lines, ...ranges.lines],
    rings: draggable && !template ? [...landings, markerAt(aimed)] : landings,
    labels: [...ranges.labels, ...ruler.labels],
    handles: [...grip, ...ruler.handles],
  };
}
