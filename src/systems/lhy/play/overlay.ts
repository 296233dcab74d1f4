import type { Piece } from "../../../table/terrain";
import { overlayTintedBy, type Tint } from "../../hex/play/tints";
import { type Terrain, terrainUnder } from "../rules/board";

const TINTS: Readonly<Record<Terrain, Tint>> = {
  stoneBuilding: { colour: "#aab0b8", name: "Stone" },
  woodenBuilding: { colour: "#b9783c", name: "Wooden" },
  foxholes: { colour: "#8a6a45", name: "Foxholes" },
  woods: { colour: "#1f6b35", name: "Woods" },
  treeLine: { colour: "#2f8748", name: "Tree line" },
  marsh: { colour: "#4f9c8e", name: "Marsh" },
  hill: { colour: "#d1b25c", name: "Hill" },
  hut: { colour: "#c99a62", name: "Hut" },
  orchard: { colour: "#6fb877", name: "Orchard" },
  water: { colour: "#3f86d0", name: "Water" },
};

/** There is room in a hex for two names. */
function tintOf(covering: readonly Piece[]): Tint | null {
  const [first, second] = terrainUnder(covering).map((terrain) => TINTS[terrain]);
  return first && second
    ? { ...first, name: `${first.name}, ${second.name.toLowerCase()}` }
    : (first ?? null);
}

export const overlayOf = overlayTintedBy(tintOf);
