import type { Handle } from "../../../../activity/stage";
import { formationOf, roomFor } from "../../../../table/formation";
import {
  along,
  clamp,
  minus,
  type Placed,
  type Point,
  relativeTo,
  rotationFacing,
  turned,
} from "../../../../table/plane";
import { selectionPlace, unitInEdit } from "./edits";
import { RANGES } from "./limits";
import { boundsOf, extentOf, snapped, snappedPoint } from "./placing";
import { thingsIn } from "./several-edits";
import type { Edit, Moment, Pointed } from "./state";
import { selectedModels, type UnitInEdit } from "./unit-edits";

type Drag = Extract<Pointed, { type: "drag" }>;

/** The selection's place, and its half-width and half-depth as it faces. */
export type Frame = Placed & { readonly half: Point };

/** Grips keep one size on screen, so on a wider table they stand further off. */
const CLEARANCE_SHARE_OF_WIDTH = 1 / 32;

export function frameOf(moment: Moment): Frame | null {
  const place = selectionPlace(moment);
  const chosen = unitInEdit(moment);
  if (!place || !moment.selection) return null;
  if (moment.selection.kind === "several") {
    const { left, far } = extentOf(thingsIn(moment.table, moment.selection));
    // Its grip is at the far left corner, so the frame reaches as far as that.
    return { ...place, half: { x: place.x - left, y: far - place.y } };
  }
  if (!chosen) {
    const { width = 0, depth = 0 } = moment.table.terrain[moment.selection.index] ?? {};
    return { ...place, half: { x: width / 2, y: depth / 2 } };
  }
  const models = selectedModels(chosen);
  const { left, right, near, far } = boundsOf(models.map((model) => relativeTo(place, model)));
  const room = roomFor(models);
  return {
    ...place,
    half: { x: Math.max(-left, right) + room.width / 2, y: Math.max(-near, far) + room.depth / 2 },
  };
}

export const inFrame = (frame: Placed, x: number, y: number): Point =>
  along(frame, turned({ x, y }, frame.rotation), 1);

export function handlesOf(moment: Moment): Handle[] {
  const frame = frameOf(moment);
  if (!frame) return [];
  const { x, y } = frame.half;
  const clear = moment.table.size.width * CLEARANCE_SHARE_OF_WIDTH;
  const turn: Handle = { id: "turn", icon: "turn", at: inFrame(frame, -x - clear, y + clear) };
  const { selection } = moment;
  if (selection?.kind === "several" || (selection?.kind === "unit" && selection.model !== null))
    return [turn];
  return [turn, { id: "resize", icon: "resize", at: inFrame(frame, x + clear, -y - clear) }];
}

/** A regiment gains files and ranks, a line gains models, and a loose group grows with its area. */
function reformed({ unit }: UnitInEdit, frame: Frame, grown: Point): Edit {
  const formation = formationOf(unit);
  const room = roomFor(unit.models);
  const more = (have: number, inches: number, side: number): number =>
    Math.max(1, have + Math.round(inches / (side + formation.gap)));
  if (formation.kind === "line")
    return { type: "form", formation: { count: more(formation.count, grown.x, room.width) } };
  if (formation.kind === "skirmish") {
    const scale = Math.max(0, 1 + (grown.x + grown.y) / (2 * (frame.half.x + frame.half.y)));
    return { type: "form", formation: { count: Math.max(1, Math.round(formation.count * scale ** 2)) } };
  }
  const files = more(formation.files, grown.x, room.width);
  const ranks = more(Math.ceil(formation.count / formation.files), grown.y, room.depth);
  return { type: "form", formation: { files, count: files * ranks } };
}

/** What a drag has done so far to the moment that it began on. Turns go by 5°, 15° when snapping, or 1° with Shift. */
export function editOfDrag(moment: Moment, { subject, from, to, shift, snapInches }: Drag): Edit | null {
  const frame = frameOf(moment);
  if (!frame) return null;
  const moved = minus(to, from);
  if (subject.kind !== "handle") {
    const by = snapInches
      ? minus(snappedPoint(along(frame, moved, 1), snapInches), frame)
      : snappedPoint(moved);
    return { type: "nudge", by };
  }
  if (subject.id === "turn") {
    const rotation = frame.rotation + rotationFacing(frame, to) - rotationFacing(frame, from);
    return { type: "turn", degrees: snapped(rotation, shift ? 1 : snapInches ? 15 : 5) - frame.rotation };
  }
  // The centre stays put, so each side grows by twice the pull.
  const pull = turned(moved, -frame.rotation);
  const grown = { x: 2 * pull.x, y: -2 * pull.y };
  const chosen = unitInEdit(moment);
  if (chosen) return reformed(chosen, frame, grown);
  const side = (inches: number): number => clamp(snapped(inches, 0.1), 0.2, RANGES.pieceSide.most);
  return {
    type: "setPiece",
    facts: { width: side(2 * frame.half.x + grown.x), depth: side(2 * frame.half.y + grown.y) },
  };
}
