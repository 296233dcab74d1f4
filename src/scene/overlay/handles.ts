import type { Handle } from "../../activity/stage";
import { groundHeight } from "../../table/terrain";
import { HANDLE_RADIUS_PIXELS } from "../input/picking";
import { INK, TONES } from "../tones";
import { boxAround, type OverlayFrame } from "./painter";

const ICONS: Readonly<Record<Handle["icon"], string>> = {
  move: "M-8 0H8M0 -8V8M-5.5 -2.5 -8 0 -5.5 2.5M5.5 -2.5 8 0 5.5 2.5M-2.5 -5.5 0 -8 2.5 -5.5M-2.5 5.5 0 8 2.5 5.5",
  turn: "M6 2.5A6.5 6.5 0 1 1 5.5 -3.5M6.5 -8 6 -3 1 -3.5",
  resize: "M-6 6 6 -6M1 -6H6V-1M-1 6H-6V1",
};

export default function paintHandles({ pen, lens, stage, taken }: OverlayFrame): void {
  for (const { at, icon } of stage.handles ?? []) {
    const spot = lens.toScreen(at, groundHeight(stage.terrain, at));
    if (!spot) continue;
    pen.save();
    pen.translate(spot.x, spot.y);
    pen.beginPath();
    pen.arc(0, 0, HANDLE_RADIUS_PIXELS - 1, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: TONES.plain }).fill();
    Object.assign(pen, { strokeStyle: INK, lineWidth: 1.7, lineCap: "round" }).stroke();
    pen.stroke(new Path2D(ICONS[icon]));
    pen.restore();
    taken.push(boxAround(spot, 2 * HANDLE_RADIUS_PIXELS));
  }
}
