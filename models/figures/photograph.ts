import { Box3, BufferAttribute, BufferGeometry, Color, Matrix4, Vector3 } from "three";
import { FLOCK, LIVERY, MASK } from "../../src/scene/figures/livery";
import type { Side } from "../../src/table/table";
import type { Baked } from "../bake";
import { Raster } from "../raster";

const UP = new Vector3(0, 1, 0);
const SHADOW_PIXELS = 768;
const AMBIENT = 0.55;
const KEY = 0.8;

type Corner = {
  readonly at: Vector3;
  readonly normal: Vector3;
  readonly colour: Color;
  readonly mask: number;
};

function trianglesOf({ positions, paint, indices }: Baked, side: Side): [Corner, Corner, Corner][] {
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(indices, 1));
  geometry.computeVertexNormals();
  const corner = (place: number): Corner => {
    const vertex = indices[place] ?? 0;
    const [red = 0, green = 0, blue = 0, mask = 0] = paint.subarray(4 * vertex);
    return {
      mask,
      at: new Vector3().fromArray(positions, 3 * vertex),
      normal: new Vector3().fromBufferAttribute(geometry.getAttribute("normal"), vertex),
      colour: new Color((red << 16) | (green << 8) | blue).multiply(
        new Color(LIVERY[side][mask - 1] ?? 0xffffff),
      ),
    };
  };
  return Array.from({ length: indices.length / 3 }, (_, face) => [
    corner(3 * face),
    corner(3 * face + 1),
    corner(3 * face + 2),
  ]);
}

/** A parallel view from `eye` that just holds the points in a square of `pixels`. */
function framing(points: readonly Vector3[], eye: Vector3, pixels: number): Matrix4 {
  const turn = new Matrix4().lookAt(eye, new Vector3(), UP).invert();
  const box = new Box3().setFromPoints(points.map((point) => point.clone().applyMatrix4(turn)));
  const size = box.getSize(new Vector3());
  const scale = (0.96 * pixels) / Math.max(size.x, size.y);
  return new Matrix4()
    .makeScale(scale, scale, scale)
    .setPosition(pixels / 2, pixels / 2, 0)
    .multiply(new Matrix4().makeTranslation(box.getCenter(size).negate()))
    .multiply(turn);
}

/** Earth with patches of grass. */
function flockAt({ x, z }: Vector3): Color {
  const grit = Math.abs(Math.sin(Math.round(90 * x) * 12.99 + Math.round(90 * z) * 78.23) * 43758) % 1;
  const patch = Math.sin(7 * x + 2 * Math.sin(5 * z)) + Math.sin(8 * z + 2 * Math.sin(4 * x));
  return new Color(patch + grit > 0.4 ? FLOCK.grass : FLOCK.earth).multiplyScalar(0.6 + 0.5 * grit);
}

/**
 * Paints the meshes in a side's colours under a studio lamp, as RGBA rows from the top.
 * Whatever is lower than `cropInches` may fall outside the picture.
 */
export function photograph(
  meshes: readonly Baked[],
  side: Side,
  pixels: number,
  eye: Vector3,
  cropInches = Number.NEGATIVE_INFINITY,
): Uint8ClampedArray {
  const triangles = meshes.flatMap((mesh) => trianglesOf(mesh, side));
  const points = triangles.flat().map(({ at }) => at);
  const subject = points.filter(({ y }) => y > cropInches);
  const lamp = eye.clone().setY(0).normalize().applyAxisAngle(UP, -0.7).setY(0.95).normalize();
  const [view, lampView] = [framing(subject, eye, pixels), framing(points, lamp, SHADOW_PIXELS)];
  const seenBy = (matrix: Matrix4, { at }: Corner): Vector3 => at.clone().applyMatrix4(matrix);

  const shadows = new Raster(SHADOW_PIXELS);
  for (const [a, b, c] of triangles)
    shadows.draw(seenBy(lampView, a), seenBy(lampView, b), seenBy(lampView, c));

  const image = new Uint8ClampedArray(4 * pixels * pixels);
  const raster = new Raster(pixels);
  const [at, normal, colour] = [new Vector3(), new Vector3(), new Color()];
  for (const [a, b, c] of triangles) {
    raster.draw(seenBy(view, a), seenBy(view, b), seenBy(view, c), (pixel, second, third) => {
      const first = 1 - second - third;
      at.copy(a.at).multiplyScalar(first).addScaledVector(b.at, second).addScaledVector(c.at, third);
      normal
        .copy(a.normal)
        .multiplyScalar(first)
        .addScaledVector(b.normal, second)
        .addScaledVector(c.normal, third)
        .normalize();
      const flock = a.mask === MASK.flock ? flockAt(at) : undefined;
      const lit = at.applyMatrix4(lampView).z + 5 >= shadows.depthAt(at);
      const light = AMBIENT * (1 + 0.25 * normal.y) + KEY * Math.max(0, normal.dot(lamp)) * (lit ? 1 : 0.25);
      colour.lerpColors(a.colour, b.colour, second / (first + second || 1)).lerp(c.colour, third);
      colour
        .copy(flock ?? colour)
        .multiplyScalar(light)
        .convertLinearToSRGB();
      const row = pixels - 1 - Math.floor(pixel / pixels);
      image.set([255 * colour.r, 255 * colour.g, 255 * colour.b, 255], 4 * (row * pixels + (pixel % pixels)));
    });
  }
  return image;
}
