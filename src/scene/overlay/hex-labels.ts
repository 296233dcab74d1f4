import { rememberLast } from "../../play/remember";
import type { HexOverlay } from "../../play/stage";
import { type HexGrid, hexCentre, hexesOnTable, hexKey, hexLabel } from "../../table/hexes";
import { clamp, type Point3 } from "../../table/plane";
import { isOnTable } from "../../table/table";
import { groundHeight, type Piece } from "../../table/terrain";
import { INK, TONES } from "../tones";
import { type Easel, fontOf, inView } from "./painter";

type PrintedHex = Point3 & {
  readonly key: string;
  readonly label: string;
  /** Its column and its row are both multiples of this, so it keeps its label when only so many do. */
  readonly rank: number;
};

/** The room that a label needs, in pixels at the least boldness. */
const ROOM = { across: 40, down: 17 };

const printedHexes = rememberLast((grid: HexGrid, terrain: readonly Piece[]): PrintedHex[] => {
  const hills = terrain.filter((piece) => piece.kind === "hill");
  return hexesOnTable(grid).flatMap((hex) => {
    const centre = hexCentre(grid, hex);
    if (!isOnTable(grid.size, centre)) return [];
    const bits = hex[0] | (hex[1] + Math.floor(hex[0] / 2)) | 64;
    return [
      {
        ...centre,
        z: groundHeight(hills, centre),
        key: hexKey(hex),
        label: hexLabel(hex),
        rank: bits & -bits,
      },
    ];
  });
});

const terrainNames = rememberLast(
  (tints: HexOverlay["tints"]) => new Map(tints.map(({ hex, name }) => [hexKey(hex), name])),
);

/** Labels go at the top of each hex, as on a printed map. Where hexes are small, only every second or fourth has one. */
export default function paintHexLabels({ pen, lens, stage, boldness }: Easel): void {
  if (!stage.hexes) return;
  const { grid, tints } = stage.hexes;
  const names = terrainNames(tints);
  const { eye } = lens.viewpoint;
  Object.assign(pen, { strokeStyle: `${INK}80`, fillStyle: TONES.plain, lineWidth: 2.5 });
  let fontPixels = 0;
  const print = (text: string, x: number, y: number, widest: number): void => {
    pen.strokeText(text, x, y, widest);
    pen.fillText(text, x, y, widest);
  };
  for (const hex of printedHexes(grid, stage.terrain)) {
    const spot = lens.toScreen(hex, hex.z);
    if (!spot || !inView(lens, spot, 40)) continue;
    const across = spot.pixelsPerInch * grid.hexSize;
    const down = (across * (eye.z - hex.z)) / Math.hypot(eye.x - hex.x, eye.y - hex.y, eye.z - hex.z);
    const room = Math.min(across / ROOM.across, down / ROOM.down);
    if (room * hex.rank < 1) continue;
    const pixels = Math.round(clamp(across * 0.16, 11, 14 * boldness));
    if (pixels !== fontPixels) pen.font = fontOf(pixels);
    fontPixels = pixels;
    const offset = clamp(down / 2 - pixels * 0.75, 0, down * 0.36);
    pen.globalAlpha = 0.9;
    print(hex.label, spot.x, spot.y - offset, ROOM.across * 2);
    const name = names.get(hex.key);
    if (name && offset * 2 >= pixels && room >= 1) print(name, spot.x, spot.y + offset, across * 0.95);
  }
}
