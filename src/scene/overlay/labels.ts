import { clamp, distanceBetween } from "../../table/plane";
import { groundHeight } from "../../table/terrain";
import type { Pixel } from "../camera/lens";
import { circleOf } from "../markings/drape";
import { started } from "../timing";
import { INK, TONES } from "../tones";
import { layOutColumns } from "./label-columns";
import { layOut } from "./label-layout";
import { type Box, boundsOf, boxAround, fontOf, inView, type OverlayFrame } from "./painter";
import { paintPointers } from "./pointers";

/** A `solid` tag is dark text on its colour, and any other is its colour on dark. */
export type Tag = {
  readonly anchor: Pixel;
  readonly text: string;
  readonly colour: string;
  readonly alpha: number;
  readonly solid?: boolean;
  /** A label that is painted like a solid tag, to stand out in a crowd. */
  readonly stressed?: boolean;
};

const CROWD = 6;
const DOT_PIXELS = 3;

/** Templates are what labels are mostly about, so labels keep off them while they are small on screen. */
function templateBoxes({ stage, lens }: OverlayFrame): Box[] {
  return (stage.templates ?? []).flatMap(({ at, diameter }) => {
    const z = groundHeight(stage.terrain, at);
    const rim = circleOf(at, diameter, 8).flatMap((point) => lens.toScreen(point, z) ?? []);
    const box = boundsOf(rim);
    return rim.length > 0 && box.height < lens.height * 0.4 ? [box] : [];
  });
}

/** The middle goes, since a name often has a number after it. */
function shortened(pen: CanvasRenderingContext2D, text: string, pixels: number): string {
  const width = pen.measureText(text).width;
  if (width <= pixels) return text;
  const letters = [...text];
  const kept = Math.max(2, Math.floor((letters.length * pixels) / width) - 1);
  const tail = Math.min(6, Math.floor(kept / 2));
  return `${letters.slice(0, kept - tail).join("")}…${letters.slice(-tail).join("")}`;
}

function paintLeader(pen: CanvasRenderingContext2D, { anchor, colour, solid }: Tag, box: Box): void {
  const x = clamp(anchor.x, box.x, box.x + box.width);
  const y = x === anchor.x ? clamp(anchor.y, box.y, box.y + box.height) : box.y + box.height / 2;
  if (solid && distanceBetween(anchor, { x, y }) < 6) return;
  pen.beginPath();
  if (!solid) pen.arc(anchor.x, anchor.y, DOT_PIXELS / 2, 0, 2 * Math.PI);
  pen.moveTo(anchor.x, anchor.y);
  pen.lineTo(x, y);
  const lineWidth = box.height / 16;
  Object.assign(pen, { strokeStyle: `${INK}99`, lineWidth: lineWidth + 1.5 }).stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth }).stroke();
}

function keepOffLettering({ pen, lens, lettered }: OverlayFrame): void {
  if (lettered.length === 0) return;
  pen.beginPath();
  pen.rect(0, 0, lens.width, lens.height);
  for (const { x, y, width, height } of lettered) pen.rect(x, y, width, height);
  pen.clip("evenodd");
}

function paintTag(pen: CanvasRenderingContext2D, tag: Tag, box: Box): void {
  const { text, colour } = tag;
  const solid = tag.solid || tag.stressed;
  pen.beginPath();
  pen.roundRect(box.x, box.y, box.width, box.height, 4);
  Object.assign(pen, { fillStyle: solid ? colour : `${INK}e6` }).fill();
  Object.assign(pen, { strokeStyle: solid ? INK : colour, lineWidth: 1 }).stroke();
  pen.fillStyle = solid ? INK : colour;
  pen.fillText(text, box.x + box.width / 2, box.y + box.height / 2 + 1, box.width - 4);
}

/** A projector's view is wide, and its caption makes it low, so width alone may enlarge labels that still fit. */
function labelPixels({ lens, stage, boldness }: OverlayFrame, count: number): number {
  if (count <= CROWD) return Math.max(12, 14.5 * boldness, Math.min(26, lens.width / 56));
  const isHeap = (stage.templates?.length ?? 0) >= CROWD;
  const inTwoColumns = Math.min(22, lens.width / 48, lens.height / (count / 2 + 2) / 1.7);
  return Math.max(12, 13 * boldness, isHeap ? inTwoColumns : 0);
}

/** The pointers over the firer and the target, and then every label. */
export function paintLabels(frame: OverlayFrame): void {
  const { pen, lens, stage, seconds, boldness, taken } = frame;
  const labels = started(stage.labels, seconds).flatMap(([{ at, text, tone = "plain" }, alpha]): Tag[] => {
    const anchor = lens.toScreen(at, at.z);
    const stressed = (stage.labels?.length ?? 0) > CROWD && (tone === "truth" || tone === "good");
    return anchor && inView(lens, anchor) ? [{ anchor, text, colour: TONES[tone], alpha, stressed }] : [];
  });
  const crowded = labels.length > CROWD;
  const fontPixels = labelPixels(frame, labels.length);
  const widest = lens.width * (crowded ? 0.33 : 0.7);
  const pointers = paintPointers(frame);
  const tags = [...pointers, ...labels].map((tag) => {
    const pixels = tag.solid ? Math.max(11, 11.5 * boldness) : fontPixels;
    const font = fontOf(pixels, tag.solid ? 700 : 600);
    pen.font = font;
    const text = shortened(pen, tag.text, widest);
    const width = Math.ceil(Math.min(widest, pen.measureText(text).width) + pixels * 0.8);
    return { ...tag, text, font, width, height: Math.round(pixels * 1.5) };
  });
  const dots = labels.map(({ anchor }) => boxAround(anchor, DOT_PIXELS * 4));
  const spared = [...dots, ...templateBoxes(frame)];
  const boxes = layOut(tags.slice(0, pointers.length), lens, taken);
  const filled = [...taken, ...boxes.filter((box) => box !== null)];
  const unplaced = tags.slice(pointers.length);
  boxes.push(
    ...((crowded && layOutColumns(unplaced, lens, filled)) || layOut(unplaced, lens, filled, spared)),
  );
  frame.painted.push(...dots, ...boxes.filter((box) => box !== null));
  const paintEach = (paint: typeof paintTag): void => {
    for (const [index, tag] of tags.entries()) {
      const box = boxes[index];
      if (box) paint(Object.assign(pen, { globalAlpha: tag.alpha, font: tag.font }), tag, box);
    }
  };
  pen.save();
  keepOffLettering(frame);
  paintEach(paintLeader);
  pen.restore();
  paintEach(paintTag);
}
