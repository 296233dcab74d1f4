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
export const catalogue: Catalogue = async (only) => {
  const unknown = only.find((name) => !(name in SCULPTS));
  if (unknown) throw new Error(`There is no figure "${unknown}". Choose from: ${FIGURE_NAMES.join(", ")}.`);
  const files: Record<string, Uint8Array> = {};
  const far: Record<string, Baked> = {};
  for (const name of FIGURE_NAMES) {
    const { whole, wreck, rare } = SCULPTS[name];
    if (!rare) far[name] = cast(whole, "far");
    if (only.length > 0 && !only.includes(name)) continue;
    if (rare) files[`built/${name}-far.glb`] = await writeGlb({ [name]: cast(whole, "far") });
    const near = cast(whole, "near");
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
