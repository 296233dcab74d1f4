import type { Stage } from "../../activity/stage";
import { baseFootprint } from "../../table/base";
import { contains, outerRadius } from "../../table/footprint";
import { DEFAULT_SCALE } from "../../table/scale";
import { footHeight, type Piece, pieceFootprint, STRUCTURES, type TerrainName } from "../../table/terrain";
import { enlarged, type PieceSpec, trianglesWanted } from "./build-piece";
import type { Clearing } from "./piece-context";

/** The kinds that are the same whoever stands there. */
const UNYIELDING: readonly TerrainName[] = ["wall", "hedge", "hill", "water"];

/** Past these, detail is thinned. The occupants are shared out among the pieces. */
const MOST = { trianglesATable: 110_000, trianglesAPiece: 26_000, occupants: 20_000 } as const;

/** Past `most`, the models count as one crowd that fills the piece. */
function occupantsOf(piece: Piece, figures: Stage["figures"], most: number): Clearing[] {
  if (UNYIELDING.includes(piece.kind)) return [];
  const footprint = pieceFootprint(piece);
  const reach = outerRadius(footprint);
  const occupants: Clearing[] = [];
  for (const figure of figures) {
    const { x, y } = figure;
    if (Math.abs(x - piece.x) > reach || Math.abs(y - piece.y) > reach || !contains(footprint, figure))
      continue;
    if (occupants.length >= most) return [{ x: piece.x, y: piece.y, radius: reach }];
    occupants.push({ x, y, radius: outerRadius(baseFootprint(figure)) });
  }
  return occupants;
}

/** Says how each piece is to be built. Two equal specs give the same model, so they serve as keys. */
export function specsFor({
  ground,
  terrain,
  figures,
  scale = DEFAULT_SCALE,
}: Pick<Stage, "ground" | "terrain" | "figures" | "scale">): PieceSpec[] {
  const shrinkOf = ({ kind }: Piece): number => (STRUCTURES.includes(kind) ? scale / DEFAULT_SCALE : 1);
  const trianglesOf = (piece: Piece): number => trianglesWanted(enlarged(piece, shrinkOf(piece)));
  const wanted = terrain.reduce((sum, piece) => sum + Math.min(trianglesOf(piece), MOST.trianglesAPiece), 0);
  const load = Math.max(1, wanted / MOST.trianglesATable);
  const hills = terrain.filter(({ kind }) => kind === "hill");
  const counts = new Map<TerrainName, number>();
  return terrain.map((piece) => {
    const number = counts.get(piece.kind) ?? 0;
    counts.set(piece.kind, number + 1);
    const occupants = occupantsOf(piece, figures, MOST.occupants / terrain.length);
    // It doubles in steps, so that adding or resizing a piece seldom changes the rest.
    const thinning = 2 ** Math.ceil(Math.log2(load * Math.max(1, trianglesOf(piece) / MOST.trianglesAPiece)));
    return {
      piece,
      foot: footHeight(hills, piece),
      number,
      seed: ground,
      occupants,
      thinning,
      shrink: shrinkOf(piece),
    };
  });
}
