import * as z from "zod/mini";
import { WEAK_SPOTS } from "../../../coach/dealer/draws";
import type { RecordedShot } from "../../../coach/record";
import { armsFacts } from "../../../library/arms/arms-facts";
import { sameData } from "../../../table/changes";
import { drawsSchema } from "./saved-round";
import { setUpSchema, USUAL_SET_UP } from "./settings";

const index = z.int().check(z.gte(0));
const model = z.object({ unit: index, model: index });
const point = z.object({ x: z.number(), y: z.number(), z: z.number() });

const schema = z.object({
  ...setUpSchema.shape,
  weakSpot: z.optional(z.enum(WEAK_SPOTS)),
  subject: z.optional(z.string()),
  like: z.optional(drawsSchema),
  /** Those of the player's own that were dealt, as they then were. */
  weapons: armsFacts.shape.weapons,
  firer: model,
  target: model,
  /** How far short of the estimate the shot was called. */
  shortBy: z.optional(z.number()),
  /** The eye and what it looked at, if the player had moved from where they were dealt. */
  stood: z.optional(z.object({ eye: point, lookAt: point })),
  /** A hash of the layout, which tells whether the same one has been laid again. */
  layout: z.string(),
});

/** With the round's id, which seeds the dealer, this is all that it takes to lay a shot's table again. */
export type Deal = z.infer<typeof schema>;

/** What a deal leaves unsaid. Every recorded shot relies on these, so none may change. */
const UNSAID: Partial<Deal> = {
  ...USUAL_SET_UP,
  firer: { unit: 0, model: 0 },
  target: { unit: 1, model: 0 },
};

/** A record may hold 200,000 of these, so an ordinary shot's is some twenty characters. */
export const writeDeal = (deal: Deal): string =>
  JSON.stringify(
    Object.fromEntries(
      Object.entries(deal).filter(([key, value]) => !sameData(value, Reflect.get(UNSAID, key))),
    ),
  );

/** Version 1 recorded none, and an imported sheet may hold anything. */
export function dealOf({ deal }: Pick<RecordedShot, "deal">): Deal | undefined {
  try {
    return schema.parse({ ...UNSAID, ...JSON.parse(deal ?? "") });
  } catch {
    return undefined;
  }
}
