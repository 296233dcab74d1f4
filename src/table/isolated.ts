/** The blocks that Unicode sets aside for right-to-left scripts, and the marks that steer direction. */
const TURNS_TEXT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

/** Text without the marks that `isolated` adds, for a name that stands alone. */
export const unisolated = (text: string): string => text.replace(/[\u2066-\u2069]/g, "");

/**
 * A user's name as it goes into a sentence. A right-to-left one would otherwise draw in the figure that follows
 * it, and leave that figure's unit behind (Unicode's UAX #9). Any other name is unchanged. It is never stored.
 */
export const isolated = (name: string): string =>
  TURNS_TEXT.test(name) ? `\u2068${unisolated(name)}\u2069` : name;
