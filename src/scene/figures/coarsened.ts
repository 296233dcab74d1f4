import { BufferAttribute, BufferGeometry } from "three";

/**
 * The same mesh with fewer triangles: the vertices in each cube `cell` across are drawn together, and whatever that
 * flattens to a line is dropped. Every vertex keeps its own paint, and no seam opens.
 */
export function coarsened(mesh: BufferGeometry, cell: number): BufferGeometry {
  const position = mesh.getAttribute("position");
  const clusters = new Map<string, { sum: number[]; count: number }>();
  const clusterOf = Array.from({ length: position.count }, (_, vertex) => {
    const at = [position.getX(vertex), position.getY(vertex), position.getZ(vertex)];
    const key = at.map((along) => Math.floor(along / cell)).join();
    const cluster = clusters.get(key) ?? { sum: [0, 0, 0], count: 0 };
    cluster.sum = cluster.sum.map((sum, axis) => sum + (at[axis] ?? 0));
    cluster.count += 1;
    clusters.set(key, cluster);
    return cluster;
  });
  const corners = [...(mesh.index?.array ?? [])];
  const kept = corners.filter((_, corner) => {
    const triangle = corners.slice(corner - (corner % 3), corner - (corner % 3) + 3);
    return new Set(triangle.map((vertex) => clusterOf[vertex])).size === 3;
  });
  const places = Float32Array.from(clusterOf.flatMap(({ sum, count }) => sum.map((total) => total / count)));
  return new BufferGeometry()
    .copy(mesh)
    .setAttribute("position", new BufferAttribute(places, 3))
    .setIndex(kept);
}
