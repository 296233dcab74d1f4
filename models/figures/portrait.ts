import { Vector3 } from "three";
import { BASE_INCHES, BEVEL_INCHES, MASK } from "../../src/scene/figures/livery";
import { baseFootprint } from "../../src/table/base";
import { FIGURES, type FigureName } from "../../src/table/figures";
import type { Side } from "../../src/table/table";
import { type Baked, bake } from "../bake";
import { group, hull, ring, type Vec3 } from "../sculpt";
import { photograph } from "./photograph";
import { SCULPTS } from "./sculpts";
import { mirrored } from "./shapes";

/** From the front and a little above, in three's axes. Each figure shows the flank that its crew or shield does not hide. */
const FROM_RIGHT = new Vector3(0.5, 0.3, -0.8);
const FROM_LEFT = new Vector3(-0.6, 0.3, -0.7);
const EYES: Record<FigureName, Vector3> = {
  rifleman: FROM_RIGHT,
  officer: FROM_LEFT,
  mortar: new Vector3(0.8, 0.5, -0.62),
  "field-gun": new Vector3(-0.6, 0.62, -0.65),
  truck: new Vector3(0.6, 0.4, -0.7),
  tank: new Vector3(0.6, 0.5, -0.7),
  archer: new Vector3(0.9, 0.3, -0.35),
  spearman: new Vector3(0.1, 0.3, -0.9),
  swordsman: new Vector3(-0.2, 0.3, -0.9),
  orc: new Vector3(-0.15, 0.25, -0.9),
  cannon: new Vector3(-0.75, 0.5, -0.6),
  trebuchet: new Vector3(0.9, 0.3, -0.4),
  "siege-mortar": new Vector3(0.8, 0.55, -0.5),
  nebelwerfer: new Vector3(0.65, 0.45, -0.7),
  "flak-gun": new Vector3(0.8, 0.45, -0.55),
  knight: new Vector3(-0.85, 0.25, -0.55),
  ogre: new Vector3(0.15, 0.2, -0.9),
  bombard: new Vector3(0.75, 0.5, -0.6),
};
/** A lone figure is shown from the knees up, and a team or a machine whole. */
const KNEE_INCHES = 0.3;
const ABOVE_BASE_INCHES = 0.02;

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
  const flock = hull({ colour: 0xffffff, mask: MASK.flock, crease: 20 }, [
    ...outline(-0.02, BEVEL_INCHES),
    ...outline(0, BEVEL_INCHES + 0.01),
  ]);
  return bake(group(flock, rim), "near", { wash: 0 });
}

export const portrait = (figure: FigureName, mesh: Baked, side: Side, pixels: number): Uint8ClampedArray =>
  photograph(
    [mesh, baseFor(figure)],
    side,
    pixels,
    EYES[figure],
    SCULPTS[figure].wreck ? ABOVE_BASE_INCHES : KNEE_INCHES,
  );
