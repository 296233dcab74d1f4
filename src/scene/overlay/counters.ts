import type { Counter } from "../../play/stage";
import { clamp } from "../../table/plane";
import { groundHeight } from "../../table/terrain";
import { easeOut, started } from "../timing";
import { INK, TONES } from "../tones";
import { layOut } from "./label-layout";
import { type Box, boxAround, type Easel, fontOf, inView } from "./painter";

const CARD_EDGE = "#8a7b62";
const DROP_PIXELS = 36;

function paintCounter(pen: CanvasRenderingContext2D, { lines, tone = "plain" }: Counter, box: Box): void {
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
    pen.font = counterFont(line, height);
    pen.fillText(line, x + width / 2, y + ((height - 6) * (index + 0.5)) / lines.length + 3, width - 5);
  }
}

/** A value is printed large, and a word small. */
const counterFont = (line: string, side: number): string =>
  fontOf(Math.max(10, side * (line.length <= 3 ? 0.42 : 0.3)), 700);

/** Counters face the player, and each keeps off the others and off the spot that it is about. */
export default function paintCounters(easel: Easel): void {
  const { pen, lens, stage, seconds, boldness, taken, painted } = easel;
  const counters = started(stage.counters, seconds).flatMap(([counter, progress]) => {
    const spot = lens.toScreen(counter.at, groundHeight(stage.terrain, counter.at));
    if (!spot || !inView(lens, spot)) return [];
    const height = Math.round(clamp(spot.pixelsPerInch * 1.2, 30 * boldness, 44 * boldness));
    const printed = counter.lines.map(
      (line) => Object.assign(pen, { font: counterFont(line, height) }).measureText(line).width + 7,
    );
    const width = Math.ceil(Math.min(height * 2.2, Math.max(height, ...printed)));
    // A counter lies just in front of its spot, where it hides no figure.
    const anchor = { x: spot.x, y: spot.y + height + spot.pixelsPerInch * 0.4 + 6 };
    return [{ counter, progress, spot, anchor, width, height }];
  });
  const figures = counters.map(({ spot }) =>
    boxAround({ x: spot.x, y: spot.y - spot.pixelsPerInch * 0.5 }, spot.pixelsPerInch * 1.6),
  );
  const boxes = layOut(counters, lens, taken, figures);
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
  for (const { counter, box, progress } of placed) {
    pen.globalAlpha = Math.min(1, progress * 3);
    paintCounter(pen, counter, { ...box, y: box.y - (1 - easeOut(progress)) * DROP_PIXELS });
    taken.push(box);
  }
}
