import { type Baked, bake } from "../bake";
import type { Catalogue } from "../build";
import type { Sculpt } from "../sculpt";
import { writeGlb } from "../write-glb";
import { FURNITURE } from "./furniture";
import { PLANTS, stump } from "./plants";
import { JOINERY, STONEWORK } from "./stonework";

/** A part has a stand-in called `name.far` if that saves a third of its triangles. */
function baked(sculpts: Record<string, Sculpt>, wash: number, standIns = true): [string, Baked][] {
  return Object.entries(sculpts).flatMap(([name, sculpt]): [string, Baked][] => {
    const whole = bake(sculpt, "middle", { wash });
    const far = standIns ? bake(sculpt, "far", { wash }) : whole;
    return far.indices.length < whole.indices.length * 0.67
      ? [
          [name, whole],
          [`${name}.far`, far],
        ]
      : [[name, whole]];
  });
}

export const catalogue: Catalogue = async () => ({
  "scenery.glb": await writeGlb(
    Object.fromEntries([
      ...baked(PLANTS, 0.62),
      ...baked({ ...STONEWORK, ...JOINERY, stump }, 0.4),
      ...baked(FURNITURE, 0.6, false),
    ]),
  ),
});
