import * as z from "zod/mini";
import { LEAST_SIDE_INCHES } from "../table/photograph";
import { TABLE_LIMITS } from "../table/table";

export const MOST_BASES = 200;

const pixel = z.object({ x: z.number(), y: z.number() });
const pixels = z.int().check(z.positive());
const side = z.number().check(z.gte(LEAST_SIDE_INCHES), z.lte(TABLE_LIMITS.maxSide));

export const storedPair = z.readonly(z.tuple([pixel, pixel]));

/** The keys of a `Marked`, as they are stored. */
export const MARKED_KEYS = {
  frame: z.object({ width: pixels, height: pixels }),
  size: z.object({ width: side, depth: side }),
  corners: z.readonly(z.tuple([pixel, pixel, pixel, pixel])),
  bases: z.readonly(z.array(pixel).check(z.maxLength(MOST_BASES))),
};
