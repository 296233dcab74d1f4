import { type BufferGeometry, Color } from "three";
import type { Meshes } from "../load-glb";
import type { Part } from "./mesh-builder";

/** The sculpted parts of models/scenery, by name. Some have a simpler stand-in, for a crowded table. */
export type Parts = (name: string, simple?: boolean) => Part;

function partOf(geometry: BufferGeometry): Part {
  const [position, normal, colours, mask] = ["position", "normal", "color", "mask"].map((name) =>
    geometry.getAttribute(name),
  );
  if (!position || !normal || !colours || !mask || !geometry.index) throw new Error("The scenery is damaged");
  const vertices = new Float32Array(position.count * 10);
  const colour = new Color();
  for (let index = 0; index < position.count; index += 1) {
    const upright = [position, normal].flatMap((axes) => [
      axes.getX(index),
      -axes.getZ(index),
      axes.getY(index),
    ]);
    colour.fromBufferAttribute(colours, index).convertLinearToSRGB();
    vertices.set([...upright, ...colour, mask.getX(index)], index * 10);
  }
  return { vertices, indices: geometry.index.array };
}

export function partsOf(meshes: Meshes): Parts {
  const parts = new Map([...meshes].map(([name, geometry]) => [name, partOf(geometry)]));
  return (name, simple) => {
    const part = (simple && parts.get(`${name}.far`)) || parts.get(name);
    if (!part) throw new Error(`The scenery has no part called ${name}`);
    return part;
  };
}
