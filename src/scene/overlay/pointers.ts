import { isCoverage } from "../../activity/counting";
import { MM_PER_INCH } from "../../table/base";
import { hasPointer, markedFigures, standingHeight } from "../marked-figures";
import { started } from "../timing";
import { INK, MARK_TONES, TONES } from "../tones";
import type { Tag } from "./labels";
import { inView, type OverlayFrame } from "./painter";

/** Each has its tip at the origin, and is ten high. */
const SHAPES = { firer: "M0 0 -6.5 -10 0 -6.5 6.5 -10Z", target: "M0 0 -6.5 -10 6.5 -10Z" };
const WORDS = { firer: "Firer", target: "Target" };
/** Room between a head and its pointer, for a badge. */
const HEADROOM_PIXELS = 9;

/** Draws the pointers, and returns a tag for the first of each kind. */
export function paintPointers({ pen, lens, stage, seconds, boldness, taken }: OverlayFrame): Tag[] {
  const tags = new Map<string, Tag>();
  // A pointer would cover the very bases that are being counted. The ring round its own base stays.
  const hit = new Set(started(stage.marks?.filter(isCoverage), seconds).map(([{ model }]) => model.unit));
  const marks = markedFigures(stage.marks, stage.figures).filter(
    (mark) => hasPointer(mark) && !hit.has(mark.model.unit),
  );
  for (const [{ figure, kind, word }, alpha] of started(marks, seconds)) {
    const foot = lens.toScreen(figure, figure.z);
    const head = lens.toScreen(figure, figure.z + standingHeight(figure));
    if (!foot || !head || !inView(lens, head)) continue;
    const role = kind === "firer" ? kind : "target";
    const colour = TONES[MARK_TONES[role]];
    const radius = (figure.base.width / MM_PER_INCH / 2) * foot.pixelsPerInch;
    const tip = head.y - HEADROOM_PIXELS * boldness;
    const top = tip - 10 * boldness;
    pen.save();
    pen.transform(boldness, 0, 0, boldness, head.x, tip);
    const shape = new Path2D(SHAPES[role]);
    Object.assign(pen, { globalAlpha: alpha, strokeStyle: INK, lineWidth: 2.4 }).stroke(shape);
    Object.assign(pen, { fillStyle: colour }).fill(shape);
    pen.restore();
    taken.push({ x: head.x - radius, y: top + 1, width: 2 * radius, height: foot.y + radius / 2 - top });
    if (tags.has(role)) continue;
    tags.set(role, { anchor: { x: head.x, y: top }, text: word ?? WORDS[role], colour, alpha, solid: true });
  }
  return [...tags.values()];
}
