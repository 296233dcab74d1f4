import type { Counter } from "../../activity/stage";
import { MM_PER_INCH } from "../../table/base";
import { clamp } from "../../table/plane";
import { groundHeight } from "../../table/terrain";
import type { Pixel, ViewSize } from "../camera/lens";
import { easeOut, started } from "../timing";
import { INK, TONES } from "../tones";
import { layOut } from "./label-layout";
import { type Box, boxAround, fontOf, inView, type OverlayFrame } from "./painter";

const CARD_EDGE = "#8a7b62";
const DROP_PIXELS = 36;
const CROWDED_PIXELS = 110;
const ALWAYS_SHOWN = 10;
const MOST_FIGURES_SPARED = 300;

function paintCounter(
  pen: CanvasRenderingContext2D,
  { lines, tone = "plain" }: Counter,
  box: Box,
  side: number,
): void {
  const { x, y, width, height } = box;
  const layer = (offset: number, colour: string): void => {
    pen.beginPath();
    pen.roundRect(x + offset / 2, y + offset, width - 1, height - 2, 3);
    Object.assign(pen, { fillStyle: colour }).fill();
  };
  layer(4, "#0005");
  layer(2, CARD_EDGE);
  layer(0, TONES[tone]);
  Object.assign(pen, { strokeStyle: `${INK}aa`, lineWidth: 1, fillStyle: INK }).stroke();
  for (const [index, line] of lines.entries()) {
    pen.font = counterFont(line, side);
    pen.fillText(line, x + width / 2, y + ((height - 6) * (index + 0.5)) / lines.length + 3, width - 5);
  }
}

/** A value is printed large, and a word small. */
const counterFont = (line: string, side: number): string =>
  fontOf(Math.max(10, side * (line.length <= 3 ? 0.42 : 0.3)), 700);

/**
 * Too many counters would bury the table. The first few then stay, with one of the rest for each part of the
 * view, and a closer look brings back the others.
 */
export function thinnedOut<Seen extends { readonly spot: Pixel }>(
  seen: readonly Seen[],
  { width, height }: ViewSize,
): readonly Seen[] {
  if (seen.length <= (width * height) / CROWDED_PIXELS ** 2 + ALWAYS_SHOWN) return seen;
  const cells = new Set<string>();
  return seen.filter(({ spot }, index) => {
    const cell = `${Math.floor(spot.x / CROWDED_PIXELS)} ${Math.floor(spot.y / CROWDED_PIXELS)}`;
    const isFirst = !cells.has(cell);
    cells.add(cell);
    return isFirst || index < ALWAYS_SHOWN;
  });
}

/** The figures in view, unless they are so many that no counter could keep off them. */
function figureBoxes({ lens, stage }: OverlayFrame): Box[] {
  if (stage.figures.length > MOST_FIGURES_SPARED) return [];
  return stage.figures.flatMap((figure) => {
    const spot = lens.toScreen(figure, figure.z + figure.height / 2);
    if (!spot || !inView(lens, spot)) return [];
    const inches = Math.max(figure.base.width / MM_PER_INCH, figure.height) * 0.8;
    return [boxAround(spot, inches * spot.pixelsPerInch)];
  });
}

/** Counters face the player, and keep off one another and the figures. Of those with one id, the latest shows. */
export default function paintCounters(frame: OverlayFrame): void {
  const { pen, lens, stage, seconds, boldness, taken, lettered, painted } = frame;
  const latest = new Map(started(stage.counters, seconds).map((shown) => [shown[0].id, shown]));
  const hills = stage.terrain.filter(({ kind }) => kind === "hill");
  const seen = [...latest.values()].flatMap(([counter, progress]) => {
    const spot = lens.toScreen(counter.at, groundHeight(hills, counter.at));
    return spot && inView(lens, spot) ? [{ counter, progress, spot }] : [];
  });
  const counters = thinnedOut(seen, lens).map(({ counter, progress, spot }) => {
    const side = Math.round(clamp(spot.pixelsPerInch * 1.2, 30 * boldness, 44 * boldness));
    const printed = counter.lines.map(
      (line) => Object.assign(pen, { font: counterFont(line, side) }).measureText(line).width + 7,
    );
    // From afar a square would cover several hexes, so a counter of one line is cut down to it.
    const height =
      counter.lines.length > 1 ? side : Math.round(clamp(spot.pixelsPerInch * 1.2, side * 0.66, side));
    const width = Math.ceil(Math.min(side * 2.2, Math.max(height, ...printed)));
    // A counter lies just in front of its spot, where it hides no figure.
    const anchor = { x: spot.x, y: spot.y + height + spot.pixelsPerInch * 0.6 + 6 };
    return { counter, progress, spot, anchor, side, width, height };
  });
  const boxes = layOut(counters, lens, taken, figureBoxes(frame));
  const placed = counters.flatMap((counter, index) =>
    boxes[index] ? [{ ...counter, box: boxes[index] }] : [],
  );
  for (const { spot, box, progress } of placed) {
    painted.push(boxAround(spot, 0), { ...box, y: box.y - DROP_PIXELS });
    pen.globalAlpha = progress;
    pen.beginPath();
    pen.moveTo(spot.x, spot.y);
    pen.lineTo(box.x + box.width / 2, box.y + box.height / 2);
    Object.assign(pen, { strokeStyle: `${INK}88`, lineWidth: 3 }).stroke();
    Object.assign(pen, { strokeStyle: TONES.plain, lineWidth: 1 }).stroke();
  }
  for (const { counter, box, side, progress } of placed) {
    pen.globalAlpha = Math.min(1, progress * 3);
    paintCounter(pen, counter, { ...box, y: box.y - (1 - easeOut(progress)) * DROP_PIXELS }, side);
    taken.push(box);
    lettered.push(box);
  }
}
