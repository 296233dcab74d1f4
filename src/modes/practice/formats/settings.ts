import * as z from "zod/mini";
import { BAND_NAMES, type BandName } from "../../../coach/dealer/draws";
import { THEMES, type Theme } from "../../../coach/dealer/forces";
import { formatOf } from "../../../formats/format";
import { RULE_SYSTEMS } from "../../../systems/list";
import { sameData } from "../../../table/changes";
import { CENTIMETRES, INCHES, type Lengths } from "../../../table/lengths";
import { DEFAULT_SCALE, SCALES, type Scale } from "../../../table/scale";
import { MATS, type Mat, STANDARD_SIZE, TABLE_LIMITS, type TableSize } from "../../../table/table";

/** The settings that change what is dealt. */
export type SetUp = {
  readonly size: TableSize;
  readonly band: BandName;
  readonly theme: Theme;
  /** A rule system that is played with a tape, and the name of its variant if it has any. */
  readonly system: string;
  readonly variant: string;
  readonly scale: Scale;
  readonly mat: Mat;
  /** The weapon to deal by name. With none, the guns are generic. */
  readonly weapon: string;
  /** The table and the moves in Battle are in round centimetres. */
  readonly isMetric: boolean;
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
  system: RULE_SYSTEMS[0].id,
  variant: "",
  scale: DEFAULT_SCALE,
  mat: "grass",
  weapon: "",
  isMetric: false,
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
  // Version 1 had none of these six.
  system: z._default(z.string(), USUAL_SET_UP.system),
  variant: z._default(z.string(), ""),
  scale: z._default(z.literal(SCALES), DEFAULT_SCALE),
  mat: z._default(z.enum(MATS), USUAL_SET_UP.mat),
  weapon: z._default(z.string(), ""),
  isMetric: z._default(z.boolean(), false),
  ownWeapons: z.boolean(),
});

const settingsSchema = z.object({
  ...setUpSchema.shape,
  reveal: z.enum(REVEALS),
  rule: z.boolean(),
  grid: z.boolean(),
  isNew: z.boolean(),
});

export const SETTINGS_FORMAT = formatOf<PracticeSettings>("practice-settings", 2, settingsSchema);

/** Only the set-up of the player's settings. */
export const setUpIn = (settings: SetUp): SetUp => setUpSchema.parse(settings);

export const roundFiguresOf = ({ isMetric }: SetUp): Lengths => (isMetric ? CENTIMETRES : INCHES);

/** When the unit changes, a listed table gives way to its like in the new unit. The player's own size stays. */
export function inUnit(setUp: SetUp, lengths: Lengths): Pick<SetUp, "size" | "isMetric"> {
  const before = roundFiguresOf(setUp);
  const listed = before === lengths ? -1 : before.tables.findIndex((size) => sameData(size, setUp.size));
  return { size: lengths.tables[listed] ?? setUp.size, isMetric: lengths === CENTIMETRES };
}
