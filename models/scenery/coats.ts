import { PART_MASK } from "../../src/scene/scenery/mesh-builder";
import type { Paint } from "../sculpt";

/** Takes its colour from the piece that it is built into. Give a pale colour, which then only shades it. */
export const tinted = (colour = 0xf4f4f4, crease?: number): Paint => ({
  colour,
  mask: PART_MASK.tinted,
  ...(crease === undefined ? {} : { crease }),
});

/** Gives its own light. */
export const glowing = (colour: number): Paint => ({ colour, mask: PART_MASK.glowing });
