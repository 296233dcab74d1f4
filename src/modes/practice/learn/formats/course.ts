import * as z from "zod/mini";
import { METHOD_NAMES, type Method } from "../../../../activity/working/method";
import { formatOf } from "../../../../formats/format";

export const METHODS = Object.keys(METHOD_NAMES) as Method[];
export const CHECKS = ["before", "after"] as const;
export type Check = (typeof CHECKS)[number];

/** A lesson or a check, by its place in `#/learn/…`. */
export type Part = Method | Check;
export const PARTS: readonly Part[] = ["before", ...METHODS, "after"];
export const isCheck = (part: Part): part is Check => part === "before" || part === "after";

const inches = z.number().check(z.gt(0));

const answer = z.object({
  guess: inches,
  distance: inches,
  /** Each unit has tables of its own round sizes. */
  units: z.enum(["inches", "centimetres"]),
  legs: z.optional(z.object({ across: inches, deep: inches })),
});

const run = z.object({
  /** With the count of answers, it deals the exercise. */
  seed: z.string(),
  /** The step of the demonstration that is on show, if one is. */
  showing: z.nullable(z.int().check(z.gte(0))),
  answers: z.readonly(z.array(answer)),
  /** Whether the last answer's table is still on show. */
  isMeasured: z.boolean(),
});

const course = z.object({ runs: z.partialRecord(z.enum(PARTS), run) });

export type Answer = Readonly<z.infer<typeof answer>>;
/** The player's way through one part. */
export type Run = Readonly<z.infer<typeof run>>;
export type Course = Readonly<z.infer<typeof course>>;

export const COURSE_FORMAT = formatOf<Course>("course", 1, course);
