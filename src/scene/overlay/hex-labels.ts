import { rememberLast } from "../../activity/remember";
import type { HexOverlay } from "../../activity/stage";
import { MM_PER_INCH } from "../../table/base";
import { type HexGrid, hexCentre, hexesOnTable, hexKey, hexLabel } from "../../table/hexes";
import { clamp, type Point3 } from "../../table/plane";
import { isOnTable } from "../../table/table";
import { groundHeight, type Piece } from "../../table/terrain";
import { INK, TONES } from "../tones";
import { fontOf, inView, type OverlayFrame } from "./painter";

type PrintedHex = Point3 & {
  readonly key: string;
  readonly label: string;
  /** Its column and its row are both multiples of this, so it keeps its label when only so many do. */
  readonly rank: number;
};

/** The room that a label needs, in pixels at the least boldness. */
const ROOM = { character: 11, down: 18 };
/** Labels that stand for several hexes keep this much more room, or they would hide a small board. */
const THINNED_SPACING = 1.5;

const printedHexes = rememberLast((grid: HexGrid, terrain: readonly Piece[]): PrintedHex[] => {
  const hills = terrain.filter((piece) => piece.kind === "hill");
  return hexesOnTable(grid).flatMap((hex) => {
    const centre = hexCentre(grid, hex);
    if (!isOnTable(grid.size, centre)) return [];
    const bits = hex[0] | (hex[1] + Math.floor(hex[0] / 2)) | 64;
    const z = groundHeight(hills, centre);
    return [{ ...centre, z, key: hexKey(hex), label: hexLabel(hex), rank: bits & -bits }];
  });
});

const terrainNames = rememberLast(
  (tints: HexOverlay["tints"]) => new Map(tints.map(({ hex, name }) => [hexKey(hex), name])),
);

const CELL_PIXELS = 12;
const cellAt = (x: number, y: number): number =>
  Math.floor(y / CELL_PIXELS) * 4096 + Math.floor(x / CELL_PIXELS);

/** The squares of the screen that figures stand in. Print belongs to the ground, so it is faint over them. */
function cellsOfFigures({ lens, stage }: OverlayFrame): Set<number> {
  const cells = new Set<number>();
  for (const figure of stage.figures) {
    const spot = lens.toScreen(figure, figure.z + figure.height / 2);
    if (!spot || !inView(lens, spot)) continue;
    const across = Math.min(60, (figure.base.width / MM_PER_INCH / 2) * spot.pixelsPerInch);
    const up = Math.min(60, (figure.height / 2) * spot.pixelsPerInch);
    for (let x = -across; x <= across; x += CELL_PIXELS) {
      for (let y = -up; y <= up; y += CELL_PIXELS) cells.add(cellAt(spot.x + x, spot.y + y));
    }
  }
  return cells;
}

/** Labels go at the top of each hex, as on a printed map. Where hexes are small, only every second or fourth has one. */
export default function paintHexLabels(frame: OverlayFrame): void {
  const { pen, lens, stage, boldness } = frame;
  if (!stage.hexes) return;
  frame.painted.push({ x: 0, y: 0, width: lens.width, height: lens.height });
  const { grid, tints } = stage.hexes;
  const names = terrainNames(tints);
  const { eye } = lens.viewpoint;
  Object.assign(pen, { strokeStyle: `${INK}80`, fillStyle: TONES.plain, lineWidth: 2.5 });
  const occupied = cellsOfFigures(frame);
  let fontPixels = 0;
  const print = (text: string, x: number, y: number, width: number): void => {
    const hidden = [-6, 6].some((aside) => occupied.has(cellAt(x + aside, y)));
    pen.globalAlpha = hidden ? 0.3 : 0.8;
    pen.strokeText(text, x, y, width);
    pen.fillText(text, x, y, width);
  };
  const hexes = printedHexes(grid, stage.terrain);
  const widest = ROOM.character * hexes.reduce((most, { label }) => Math.max(most, label.length), 3);
  for (const hex of hexes) {
    const spot = lens.toScreen(hex, hex.z);
    if (!spot || !inView(lens, spot, 40)) continue;
    const across = spot.pixelsPerInch * grid.hexSize;
    const down = (across * (eye.z - hex.z)) / Math.hypot(eye.x - hex.x, eye.y - hex.y, eye.z - hex.z);
    const room = Math.min(across / widest, down / ROOM.down);
    if (room < 1 && room * hex.rank < THINNED_SPACING) continue;
    const pixels = Math.round(clamp(across * 0.16, 11, 14 * boldness));
    if (pixels !== fontPixels) pen.font = fontOf(pixels);
    fontPixels = pixels;
    const offset = clamp(down / 2 - pixels * 0.75, 0, down * 0.36);
    print(hex.label, spot.x, spot.y - offset, widest * 2);
    const name = names.get(hex.key);
    if (name && offset * 2 >= pixels && room >= 1) print(name, spot.x, spot.y + offset, across * 0.95);
  }
}
