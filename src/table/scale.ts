/** The height of a man, in millimetres. */
export const SCALES = [28, 15, 10] as const;
export type Scale = (typeof SCALES)[number];
export const DEFAULT_SCALE = 28;

/** A length at one scale as it is at another, to a hundredth. */
export const rescaled = (length: number, to: Scale, from: Scale = DEFAULT_SCALE): number =>
  to === from ? length : Math.max(Math.sign(length), Math.round((100 * length * to) / from)) / 100;
