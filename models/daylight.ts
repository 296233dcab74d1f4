import { Matrix4, Quaternion, Sphere, Vector3 } from "three";
import type { Triangle, Vertex } from "./mesh";
import { Raster } from "./raster";

const DIRECTIONS = 56;
const PIXELS = 224;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const UP = new Vector3(0, 0, 1);

type Sample = { readonly vertex: Vertex; readonly at: Vector3; seen: number; open: number };

export type Daylight = {
  /** The triangles that can be seen from somewhere. */
  readonly visible: readonly Triangle[];
  /** The share of its sky that a vertex sees, from 0 to 1. */
  readonly openness: ReadonlyMap<Vertex, number>;
};

/** Ambient occlusion, from depth maps taken all round the model. */
export function measureDaylight(triangles: readonly Triangle[]): Daylight {
  const bounds = new Sphere().setFromPoints(triangles.flat().map(({ at }) => at));
  const scale = (PIXELS / 2 - 2) / bounds.radius;
  const faces = triangles.map((triangle) => {
    const [a, b, c] = triangle;
    const normal = b.at.clone().sub(a.at).cross(c.at.clone().sub(a.at));
    const area = normal.length();
    normal.normalize();
    const middle = a.at.clone().add(b.at).add(c.at).divideScalar(3);
    // Samples lie a little inside the face, since a corner may be buried in another part.
    const samples = [0.2, 0.7].flatMap((inset) =>
      triangle.map((vertex): Sample => {
        const at = vertex.at
          .clone()
          .lerp(middle, inset)
          .addScaledVector(normal, 0.9 / scale);
        return { vertex, at, seen: 0, open: 0 };
      }),
    );
    return { triangle, normal, area, samples };
  });

  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  for (let step = 0; step < DIRECTIONS; step++) {
    const z = 1 - (2 * step + 1) / DIRECTIONS;
    const level = Math.sqrt(1 - z * z);
    const light = new Vector3(
      level * Math.cos(step * GOLDEN_ANGLE),
      level * Math.sin(step * GOLDEN_ANGLE),
      z,
    );
    const view = new Matrix4()
      .compose(
        new Vector3(PIXELS / 2, PIXELS / 2, 0),
        new Quaternion().setFromUnitVectors(light, UP),
        new Vector3(scale, scale, scale),
      )
      .multiply(new Matrix4().makeTranslation(bounds.center.clone().negate()));
    const raster = new Raster(PIXELS);
    const lit = faces.filter(({ normal }) => normal.dot(light) > 0);
    for (const { triangle } of lit) {
      a.copy(triangle[0].at).applyMatrix4(view);
      b.copy(triangle[1].at).applyMatrix4(view);
      c.copy(triangle[2].at).applyMatrix4(view);
      raster.draw(a, b, c);
    }
    for (const { normal, samples } of lit) {
      const weight = normal.dot(light) * (1.3 + z);
      for (const sample of samples) {
        sample.open += weight;
        if (a.copy(sample.at).applyMatrix4(view).z + 0.3 >= raster.depthAt(a)) sample.seen += weight;
      }
    }
  }

  const sums = new Map<Vertex, { light: number; weight: number }>();
  for (const { area, samples } of faces) {
    samples.forEach(({ vertex, seen, open }, index) => {
      if (seen === 0) return;
      const weight = Math.sqrt(area) * (index < 3 ? 1 : 0.25);
      const sum = sums.get(vertex) ?? { light: 0, weight: 0 };
      sums.set(vertex, { light: sum.light + (weight * seen) / open, weight: sum.weight + weight });
    });
  }
  return {
    visible: faces
      .filter(({ samples }) => samples.some(({ seen }) => seen > 0))
      .map(({ triangle }) => triangle),
    openness: new Map([...sums].map(([vertex, { light, weight }]) => [vertex, light / weight])),
  };
}
