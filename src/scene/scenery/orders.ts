import type { Stage } from "../../play/stage";
import { baseFootprint } from "../../table/base";
import { contains, outerRadius } from "../../table/footprint";
import { clamp } from "../../table/plane";
import { footHeight, pieceFootprint, type TerrainName } from "../../table/terrain";
import type { Order } from "./build-piece";

/** The kinds that are the same whoever stands there. */
const UNYIELDING: readonly TerrainName[] = ["wall", "hedge", "hill", "water"];

const TRIANGLES = { table: 200_000, least: 200, most: 12_800 } as const;

/** Says how each piece is to be built. Two equal orders give the same model, so they serve as keys. */
export function ordersFor({
  ground,
  terrain,
  figures,
}: Pick<Stage, "ground" | "terrain" | "figures">): Order[] {
  // A power of two, so that adding one piece seldom changes the rest.
  const share = TRIANGLES.table / 2 ** Math.ceil(Math.log2(terrain.length));
  const allowance = clamp(share * 1.5, TRIANGLES.least, TRIANGLES.most);
  const hills = terrain.filter(({ kind }) => kind === "hill");
  const counts = new Map<TerrainName, number>();
  return terrain.map((piece) => {
    const number = counts.get(piece.kind) ?? 0;
    counts.set(piece.kind, number + 1);
    const footprint = pieceFootprint(piece);
    const reach = outerRadius(footprint);
    const inside = UNYIELDING.includes(piece.kind)
      ? []
      : figures.filter(
          (figure) =>
            Math.abs(figure.x - piece.x) <= reach &&
            Math.abs(figure.y - piece.y) <= reach &&
            contains(footprint, figure),
        );
    const occupants = inside.map((figure) => ({
      x: figure.x,
      y: figure.y,
      radius: outerRadius(baseFootprint(figure)),
    }));
    return { piece, foot: footHeight(hills, piece), number, seed: ground, occupants, allowance };
  });
}
