import type { Piece } from "../../../table/terrain";
import { overlayTintedBy, type Tint } from "../../hex/play/tints";
import { type Terrain, terrainUnder } from "../rules/board";

const TINTS: Readonly<Record<Terrain, Tint | null>> = {
  open: null,
  brush: { colour: "#9bbf4f", name: "Brush" },
  grain: { colour: "#e6c84f", name: "Grain" },
  orchard: { colour: "#6fb877", name: "Orchard" },
  shellholes: { colour: "#8a6a45", name: "Shellholes" },
  woods: { colour: "#1f6b35", name: "Woods" },
  woodenBuilding: { colour: "#b9783c", name: "Wooden" },
  stoneBuilding: { colour: "#aab0b8", name: "Stone" },
};

function tintOf(covering: readonly Piece[], walled: boolean): Tint | null {
  const tint = TINTS[terrainUnder(covering)];
  if (!walled) return tint;
  return tint ? { ...tint, name: `${tint.name}, wall` } : { colour: "#d8d2c2", name: "Wall" };
}

export const overlayOf = overlayTintedBy(tintOf);
