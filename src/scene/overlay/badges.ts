import type { Mark, StageFigure } from "../../activity/stage";
import { MM_PER_INCH } from "../../table/base";
import { clamp } from "../../table/plane";
import { hasPointer, MOST_OUTLINED, markedFigures, standingHeight } from "../marked-figures";
import { started } from "../timing";
import { INK, MARK_TONES, TONES } from "../tones";
import { boxAround, inView, type OverlayFrame } from "./painter";

const DISC = "M-9 0A9 9 0 1 1 9 0A9 9 0 1 1 -9 0Z";
const SPRITE_PIXELS = 48;
/** These are drawn on the base, and need a badge only when there are too many for that. */
const ON_BASE: readonly Mark["kind"][] = ["whole", "partial", "selected"];

/** Each in a square from -12 to 12: its outline, and the part of it that is inked in. */
const SHAPES: Partial<Record<Mark["kind"], readonly [outline: string, inked: string]>> = {
  whole: [DISC, ""],
  partial: [DISC, "M0 -7.4A7.4 7.4 0 0 1 0 7.4Z"],
  selected: ["M-7 -7H7V7H-7Z", ""],
  pinned: ["M-10 -8H10L0 10Z", "M-1.5 -5.5H1.5V3H-1.5Z"],
  immobilised: ["M-9 -9H9V9H-9Z", "M-7 -5 -5 -7 7 5 5 7ZM7 -5 -5 7 -7 5 5 -7Z"],
};

const sprites = new Map<Mark["kind"], HTMLCanvasElement>();

/** Stamping a small picture is far quicker than tracing a shape, and there may be thousands. */
function spriteOf(kind: Mark["kind"]): HTMLCanvasElement {
  const known = sprites.get(kind);
  if (known) return known;
  const sprite = Object.assign(document.createElement("canvas"), {
    width: SPRITE_PIXELS,
    height: SPRITE_PIXELS,
  });
  const pen = sprite.getContext("2d", { willReadFrequently: true });
  const [outline, inked] = (SHAPES[kind] ?? []).map((path) => new Path2D(path));
  if (pen && outline && inked) {
    pen.setTransform(SPRITE_PIXELS / 24, 0, 0, SPRITE_PIXELS / 24, SPRITE_PIXELS / 2, SPRITE_PIXELS / 2);
    Object.assign(pen, { strokeStyle: INK, lineWidth: 4, lineJoin: "round" }).stroke(outline);
    Object.assign(pen, { fillStyle: TONES[MARK_TONES[kind]] }).fill(outline);
    Object.assign(pen, { fillStyle: INK }).fill(inked);
  }
  sprites.set(kind, sprite);
  return sprite;
}

/** A small badge over each marked model, such as a triangle for a pinned one. */
export function paintBadges({ pen, lens, stage, seconds, boldness, painted }: OverlayFrame): void {
  const marks = markedFigures(stage.marks, stage.figures);
  const worn = new Map<StageFigure, number>();
  for (const [mark, alpha] of started(marks, seconds)) {
    const { figure, kind } = mark;
    if (hasPointer(mark) || (ON_BASE.includes(kind) && marks.length <= MOST_OUTLINED)) continue;
    const head = lens.toScreen(figure, figure.z + standingHeight(figure));
    if (!head || !inView(lens, head, 20)) continue;
    const basePixels = (figure.base.width / MM_PER_INCH) * head.pixelsPerInch;
    const size = clamp(basePixels * 0.7, marks.length > MOST_OUTLINED ? 4 : 9, 16 * boldness);
    const before = worn.get(figure) ?? 0;
    worn.set(figure, before + 1);
    pen.globalAlpha = alpha;
    const box = boxAround({ x: head.x + size * before, y: head.y - size * 0.4 }, size);
    pen.drawImage(spriteOf(kind), box.x, box.y, size, size);
    painted.push(box);
  }
}
