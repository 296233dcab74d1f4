import * as z from "zod/mini";
import { checked, checkedHeader } from "../../formats/checked";
import type { Reading } from "../../formats/reading";

const FORMAT = "fall-of-shot/settings";
const VERSION = 1;

const schema = z.object({
  tapeFrom: z.enum(["edge", "centre"]),
  hitsOn: z.enum(["skillOrMore", "skillOrLess"]),
  reshuffle: z.enum(["whenEmpty", "everyShot"]),
  reveal: z.enum(["ask", "always", "never"]),
  ownLuck: z.boolean(),
});

export type KeptSettings = z.infer<typeof schema>;

export const settingsDocument = (settings: KeptSettings): object => ({
  format: FORMAT,
  version: VERSION,
  ...settings,
});

export function checkSettings(value: unknown): Reading<KeptSettings> {
  const header = checkedHeader(value, FORMAT, VERSION);
  return header.ok ? checked(schema, value) : header;
}
