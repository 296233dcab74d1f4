import { Vector3 } from "three";
import { Manifold, type Paint, type Part, type Solid } from "./sculpt";

export type Vertex = {
  readonly at: Vector3;
  readonly normal: Vector3;
  readonly paint: Paint;
  /** Whether it lies on a crisp edge of its part. */
  onEdge: boolean;
};
export type Triangle = readonly [Vertex, Vertex, Vertex];

type Face = { readonly corners: readonly number[]; readonly normal: Vector3; readonly paint: Paint };

const DEFAULT_CREASE = 62;

/** Shares a vertex between the faces of one paint that meet smoothly, and splits it at a crease. */
function trianglesOf(solid: Solid, paintOf: (id: number) => Paint): Triangle[] {
  const mesh = solid.getMesh();
  const pointAt = (index: number): Vector3 => new Vector3().fromArray(mesh.position(index));
  const faces: Face[] = [];
  mesh.runOriginalID.forEach((id, run) => {
    for (let at = mesh.runIndex[run] ?? 0; at < (mesh.runIndex[run + 1] ?? 0); at += 3) {
      const [a = 0, b = 0, c = 0] = mesh.triVerts.subarray(at, at + 3);
      const normal = pointAt(b)
        .sub(pointAt(a))
        .cross(pointAt(c).sub(pointAt(a)));
      faces.push({ corners: [a, b, c], normal, paint: paintOf(id) });
    }
  });
  faces.sort((a, b) => b.normal.lengthSq() - a.normal.lengthSq());

  const shared = new Map<number, { vertex: Vertex; first: Vector3 }[]>();
  const vertexFor = (index: number, { normal, paint }: Face): Vertex => {
    const known = shared.get(index) ?? [];
    const crease = ((paint.crease ?? DEFAULT_CREASE) * Math.PI) / 180;
    const match = known.find(({ vertex, first }) => vertex.paint === paint && first.angleTo(normal) < crease);
    const vertex = match?.vertex ?? { at: pointAt(index), normal: new Vector3(), paint, onEdge: false };
    if (!match) shared.set(index, [...known, { vertex, first: normal }]);
    vertex.normal.add(normal);
    return vertex;
  };
  const triangles = faces.map((face): Triangle => {
    const [a = 0, b = 0, c = 0] = face.corners;
    return [vertexFor(a, face), vertexFor(b, face), vertexFor(c, face)];
  });
  for (const known of shared.values()) {
    for (const { vertex } of known) {
      vertex.normal.normalize();
      vertex.onEdge = known.some((other) => other.vertex !== vertex && other.vertex.paint === vertex.paint);
    }
  }
  return triangles;
}

/** One skin over all the parts, with a vertex in every recess to hold the wash. */
export function fuse(parts: readonly Part[], longestEdge?: number): Triangle[] {
  const originals = parts.map(({ solid, paint }) => ({ solid: solid.asOriginal(), paint: { ...paint } }));
  const paints = new Map(originals.map(({ solid, paint }) => [solid.originalID(), paint]));
  const whole = Manifold.union(originals.map(({ solid }) => solid));
  return trianglesOf(longestEdge ? whole.refineToLength(longestEdge) : whole, (id) => {
    const paint = paints.get(id);
    if (!paint) throw new Error(`No part has the id ${id}`);
    return paint;
  });
}

/** The parts left to overlap, which takes far fewer triangles than cutting them to fit. */
export const overlap = (parts: readonly Part[]): Triangle[] =>
  parts.flatMap(({ solid, paint }) => trianglesOf(solid, () => paint));
