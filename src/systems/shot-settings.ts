import * as z from "zod/mini";
import { formatOf } from "../formats/format";
import type { DocumentKind } from "../platform/document";

const schema = z.object({
  tapeFrom: z.enum(["edge", "centre"]),
  hitsOn: z.enum(["skillOrMore", "skillOrLess"]),
  reshuffle: z.enum(["whenEmpty", "everyShot"]),
  reveal: z.enum(["ask", "always", "never"]),
  ownLuck: z.boolean(),
});

/** Undefined until the player changes one. */
export const SHOT_SETTINGS: DocumentKind<z.infer<typeof schema> | undefined> = {
  key: "shot-settings",
  title: "settings for the card rules",
  format: formatOf("settings", 1, schema),
  empty: () => undefined,
  inBackup: true,
};
