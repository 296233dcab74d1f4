import { useEffect, useMemo } from "react";
import { BufferAttribute, BufferGeometry, type Camera, type Material, Mesh, Sphere } from "three";
import { useInScene } from "../picture-frame";
import type { BakedMesh } from "./mesh-builder";

function merged(shapes: readonly BakedMesh[]): BufferGeometry {
  const total = (list: keyof BakedMesh): number => shapes.reduce((sum, shape) => sum + shape[list].length, 0);
  const positions = new Float32Array(total("positions"));
  const paints = new Uint8Array(total("paints"));
  const indices = new Uint32Array(total("indices"));
  let [vertices, corners] = [0, 0];
  for (const shape of shapes) {
    positions.set(shape.positions, vertices * 3);
    paints.set(shape.paints, vertices * 4);
    const own = shape.indices;
    for (let corner = 0; corner < own.length; corner += 1)
      indices[corners++] = (own[corner] as number) + vertices;
    vertices += shape.positions.length / 3;
  }
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("paint", new BufferAttribute(paints, 4, true))
    .setIndex(new BufferAttribute(indices, 1));
  // It is never culled, so three need not measure it.
  geometry.boundingSphere = new Sphere();
  return geometry;
}

type Props = {
  readonly shapes: readonly BakedMesh[];
  readonly material: Material;
  /** Nearer things go first, so that what they hide is never shaded. */
  readonly renderOrder: number;
  /** Asked before each frame. */
  readonly isShown?: (camera: Camera) => boolean;
};

/** Any number of shapes, in one draw call. */
export function MergedMesh({ shapes, material, renderOrder, isShown }: Props): null {
  const mesh = useMemo(
    () => Object.assign(new Mesh(merged(shapes), material), { renderOrder, frustumCulled: false }),
    [shapes, material, renderOrder],
  );
  useEffect(() => () => mesh.geometry.dispose(), [mesh]);
  useInScene(mesh, ({ camera }) => {
    mesh.visible = isShown?.(camera) ?? true;
  });
  return null;
}
