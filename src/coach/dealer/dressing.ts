import type { Chance } from "../../chance/random";
import type { Footprint } from "../../table/footprint";
import { distanceBetween, type Placed, type Point, type Point3, rotationFacing } from "../../table/plane";
import { DEFAULT_SKILL, type Side, STANDARD_SIZE, type TableSize, type Unit } from "../../table/table";
import { type Piece, pieceFootprint, TERRAIN } from "../../table/terrain";
import { FEATURES, featureAtScale } from "./features";
import { footprintOf, formUp } from "./forces";
import { type Setting, scaleOf, troopsOf } from "./setting";
import { isClearOf, liesOnTable, setDown, standsBetween } from "./space";

/** A table that is being laid out. */
export type Site = Setting & {
  /** Ground that is spoken for. */
  readonly taken: readonly Footprint[];
  /** Ground to keep free of whatever blocks a firer's sight. */
  readonly lanes: readonly Footprint[];
  /** The player's eye, and the spots that it must see. */
  readonly eye: Point3;
  readonly watched: readonly Point[];
};

const TRIES = 14;
const MOST_FEATURES = 24;

export const blocksPlayersView = (piece: Piece, { eye, watched }: Pick<Site, "eye" | "watched">): boolean =>
  watched.some(({ x, y }) => standsBetween(piece, eye, { x, y, z: 0.3 }));

const anywhere = (chance: Chance, { width, depth }: TableSize): Point => ({
  x: chance.uniform(0, width),
  y: chance.uniform(0, depth),
});

export function drawScenery(chance: Chance, site: Site): Piece[] {
  const { size, lanes } = site;
  const rows = FEATURES[site.theme];
  const share = (size.width * size.depth) / (STANDARD_SIZE.width * STANDARD_SIZE.depth);
  const count = Math.min(MOST_FEATURES, Math.round(rows.length * share ** 0.75));
  const taken = [...site.taken];
  const fits = (piece: Piece): boolean => {
    const footprint = pieceFootprint(piece);
    return (
      liesOnTable(size, footprint) &&
      isClearOf(footprint, taken, 1.2) &&
      (TERRAIN[piece.kind].blocksSight === "never" || isClearOf(footprint, lanes, 0)) &&
      !blocksPlayersView(piece, site)
    );
  };
  // Fields and houses in one stretch of country roughly line up.
  const grain = chance.uniform(0, 90);
  const terrain: Piece[] = [];
  for (let index = 0; index < count; index += 1) {
    const feature = featureAtScale(chance.pick(rows[index % rows.length] ?? [])(chance), site.scale);
    for (let tries = 0; tries < TRIES; tries += 1) {
      const rotation = grain + 90 * chance.integer(0, 3) + chance.uniform(-14, 14);
      const place = { ...anywhere(chance, size), rotation };
      const pieces = feature.map((piece) => setDown(piece, place));
      if (!pieces.every(fits)) continue;
      terrain.push(...pieces);
      taken.push(...pieces.map(pieceFootprint));
      break;
    }
  }
  return terrain;
}

/** A few more units of each side, each nearer to its own end of the firing line. */
export function drawBystanders(chance: Chance, site: Site, ends: Readonly<Record<Side, Point>>): Unit[] {
  const taken = [...site.taken, ...site.lanes];
  const units: Unit[] = [];
  for (const side of ["blue", "red", "blue", "red"] as const) {
    const troop = chance.pick(troopsOf(site, side));
    const enemy = ends[side === "blue" ? "red" : "blue"];
    for (let tries = 0; tries < TRIES; tries += 1) {
      const at = anywhere(chance, site.size);
      if (distanceBetween(at, ends[side]) > distanceBetween(at, enemy)) continue;
      const place: Placed = { ...at, rotation: rotationFacing(at, enemy) + chance.uniform(-25, 25) };
      const models = formUp(chance, troop, { ...place, ...scaleOf(site) });
      const bases = models.map(footprintOf);
      if (!bases.every((base) => liesOnTable(site.size, base) && isClearOf(base, taken, 1))) continue;
      units.push({ name: troop.name, side, skill: DEFAULT_SKILL, models });
      taken.push(...bases);
      break;
    }
  }
  return units;
}
