import { Box3, BufferAttribute, BufferGeometry, Color, Matrix4, Vector3 } from "three";
import { BASE_INCHES, BEVEL_INCHES, FLOCK, LIVERY, MASK } from "../../src/scene/figures/livery";
import { baseFootprint } from "../../src/table/base";
import { FIGURES, type FigureName } from "../../src/table/figures";
import type { Side } from "../../src/table/table";
import { type Baked, bake } from "../bake";
import { Raster } from "../raster";
import { group, hull, ring, type Vec3 } from "../sculpt";
import { mirrored } from "./shapes";

/** From the figure's front right and a little above, in three's axes. */
const THREE_QUARTERS = new Vector3(0.55, 0.42, -0.8);
const UP = new Vector3(0, 1, 0);
const SHADOW_PIXELS = 768;
const AMBIENT = 0.62;
const KEY = 0.85;

type Corner = { readonly at: Vector3; readonly normal: Vector3; readonly colour: Color };

export function baseFor(figure: FigureName): Baked {
  const { shape, width, depth } = baseFootprint({ x: 0, y: 0, rotation: 0, base: FIGURES[figure].base });
  const outline = (z: number, inset: number): Vec3[] => {
    const [x, y] = [width / 2 - inset, depth / 2 - inset];
    return shape === "oval"
      ? ring(48, [0, 0, z], x, y)
      : mirrored([
          [x, y, z],
          [x, -y, z],
        ]);
  };
  const rim = hull({ colour: 0xd0d0d0, mask: MASK.bright, crease: 30 }, [
    ...outline(-BASE_INCHES, 0),
    ...outline(-0.01, BEVEL_INCHES),
  ]);
  const flock = hull({ colour: FLOCK.grass, crease: 20 }, [
    ...outline(-0.02, BEVEL_INCHES),
    ...outline(0, BEVEL_INCHES + 0.01),
  ]);
  return bake(group(flock, rim), "near", { wash: 0 });
}

function trianglesOf({ positions, paint, indices }: Baked, side: Side): [Corner, Corner, Corner][] {
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(indices, 1));
  geometry.computeVertexNormals();
  const corner = (place: number): Corner => {
    const vertex = indices[place] ?? 0;
    const [red = 0, green = 0, blue = 0, mask = 0] = paint.subarray(4 * vertex);
    return {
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

/** Paints the meshes in a side's colours under a studio lamp, as RGBA rows from the top. */
export function photograph(
  meshes: readonly Baked[],
  side: Side,
  pixels: number,
  eye = THREE_QUARTERS,
): Uint8ClampedArray {
  const triangles = meshes.flatMap((mesh) => trianglesOf(mesh, side));
  const points = triangles.flat().map(({ at }) => at);
  const lamp = eye.clone().setY(0).normalize().applyAxisAngle(UP, -0.7).setY(0.95).normalize();
  const [view, lampView] = [framing(points, eye, pixels), framing(points, lamp, SHADOW_PIXELS)];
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
      const lit = at.applyMatrix4(lampView).z + 5 >= shadows.depthAt(at);
      const light = AMBIENT * (1 + 0.25 * normal.y) + KEY * Math.max(0, normal.dot(lamp)) * (lit ? 1 : 0.25);
      colour
        .lerpColors(a.colour, b.colour, second / (first + second || 1))
        .lerp(c.colour, third)
        .multiplyScalar(light)
        .convertLinearToSRGB();
      const row = pixels - 1 - Math.floor(pixel / pixels);
      image.set([255 * colour.r, 255 * colour.g, 255 * colour.b, 255], 4 * (row * pixels + (pixel % pixels)));
    });
  }
  return image;
}
