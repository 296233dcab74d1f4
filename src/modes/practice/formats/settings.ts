import * as z from "zod/mini";
import { BAND_NAMES, type BandName } from "../../../coach/dealer/draws";
import { THEMES, type Theme } from "../../../coach/dealer/forces";
import { formatOf } from "../../../formats/format";
import { STANDARD_SIZE, TABLE_LIMITS, type TableSize } from "../../../table/table";

/** The settings that change what is dealt. */
export type SetUp = {
  readonly size: TableSize;
  readonly band: BandName;
  readonly theme: Theme;
  /** The weapons and the deck come from the player's armoury. */
  readonly ownWeapons: boolean;
};

export const REVEALS = ["ask", "always", "end", "never"] as const;
export type Reveal = (typeof REVEALS)[number];

export type PracticeSettings = SetUp & {
  readonly reveal: Reveal;
  readonly rule: boolean;
  readonly grid: boolean;
  /** The player has not finished a shot yet, and is told what to do. */
  readonly isNew: boolean;
};

export const USUAL_SET_UP: SetUp = {
  size: STANDARD_SIZE,
  band: "full",
  theme: "twentieth-century",
  ownWeapons: false,
};

export const FIRST_SETTINGS: PracticeSettings = {
  ...USUAL_SET_UP,
  reveal: "ask",
  rule: false,
  grid: false,
  isNew: true,
};

const side = z.number().check(z.gte(TABLE_LIMITS.minSide), z.lte(TABLE_LIMITS.maxSide));

export const setUpSchema = z.object({
  size: z.object({ width: side, depth: side }),
  band: z.enum(BAND_NAMES),
  theme: z.enum(THEMES),
  ownWeapons: z.boolean(),
});

const settingsSchema = z.object({
  ...setUpSchema.shape,
  reveal: z.enum(REVEALS),
  rule: z.boolean(),
  grid: z.boolean(),
  isNew: z.boolean(),
});

export const SETTINGS_FORMAT = formatOf<PracticeSettings>("practice-settings", 1, settingsSchema);
