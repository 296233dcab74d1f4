import sharp from "sharp";
import { FIGURE_NAMES } from "../../src/table/figures";
import { SIDES } from "../../src/table/table";
import type { Baked } from "../bake";
import type { Catalogue } from "../build";
import { writeGlb } from "../write-glb";
import { portrait } from "./portrait";
import { cast, SCULPTS } from "./sculpts";
import { paintShadows } from "./shadows";

const PORTRAIT_PIXELS = 192;
const DRAWN_PIXELS = 3 * PORTRAIT_PIXELS;

const webp = (image: Uint8ClampedArray): Promise<Uint8Array> =>
  sharp(image, { raw: { width: DRAWN_PIXELS, height: DRAWN_PIXELS, channels: 4 } })
    .resize(PORTRAIT_PIXELS)
    .webp({ quality: 82, alphaQuality: 70, smartSubsample: true })
    .toBuffer();

/** The first frame needs only far.glb. The scene fetches the other files as it comes to want them. */
export const catalogue: Catalogue = async () => {
  const files: Record<string, Uint8Array> = {};
  const far: Record<string, Baked> = {};
  for (const name of FIGURE_NAMES) {
    const { whole, wreck } = SCULPTS[name];
    const near = cast(whole, "near");
    far[name] = cast(whole, "far");
    files[`built/${name}-middle.glb`] = await writeGlb({ middle: cast(whole, "middle") });
    files[`built/${name}-near.glb`] = await writeGlb({ near });
    if (wreck)
      files[`built/${name}-wreck.glb`] = await writeGlb({
        far: cast(wreck, "far"),
        middle: cast(wreck, "middle"),
      });
    for (const side of SIDES) {
      files[`built/${name}-${side}.webp`] = await webp(portrait(name, near, side, DRAWN_PIXELS));
    }
  }
  files["built/shadows.bin"] = paintShadows((name) => cast(SCULPTS[name].whole, "far"));
  return { ...files, "built/far.glb": await writeGlb(far) };
};
