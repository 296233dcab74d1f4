export type ProfileRange = {
  readonly minRange: number;
  readonly maxRange: number | null;
  /** Only in the form `72" (or 36-84)`: direct fire, or indirect fire within the bracket. */
  readonly directRange?: number;
  /** The range starts with G. */
  readonly guessed: boolean;
  /** The form `4/18`, of which the larger is kept. */
  readonly shortAndLong: boolean;
};

export const NUMBER = String.raw`(?:\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})`;
const MAXIMUM = `(${NUMBER}|unlimited)`;
const SPAN = new RegExp(`^(g)?(?:(${NUMBER})-)?${MAXIMUM}$`);
const BRACKET = new RegExp(String.raw`^(${NUMBER})\(or(${NUMBER})-${MAXIMUM}\)$`);
const SHORT_AND_LONG = new RegExp(`^(${NUMBER})/(${NUMBER})$`);

const maximumIn = (text = ""): number | null => (text === "unlimited" ? null : Number(text));

/** Reads a range that is already in lower case, with plain inch marks and hyphens. */
export function readRange(text: string): ProfileRange | undefined {
  const bare = text.replace(/[\s"]+/g, "");
  const plain = { minRange: 0, guessed: false, shortAndLong: false };

  const span = SPAN.exec(bare);
  if (span)
    return { ...plain, minRange: Number(span[2] ?? 0), maxRange: maximumIn(span[3]), guessed: !!span[1] };

  const bracket = BRACKET.exec(bare);
  if (bracket) {
    const [, direct, least, most] = bracket;
    return { ...plain, minRange: Number(least), maxRange: maximumIn(most), directRange: Number(direct) };
  }

  const bands = SHORT_AND_LONG.exec(bare);
  if (!bands) return undefined;
  return { ...plain, maxRange: Math.max(Number(bands[1]), Number(bands[2])), shortAndLong: true };
}
