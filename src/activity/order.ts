export const FIRE_TYPES = ["D", "I", "DI"] as const;
/** Whether a weapon fires directly, indirectly at a guessed range, or either way. */
export type FireType = (typeof FIRE_TYPES)[number];

export const FIRE_TYPE_WORDS: Readonly<Record<FireType, string>> = {
  D: "direct fire only",
  I: "indirect fire only",
  DI: "direct or indirect fire",
};
