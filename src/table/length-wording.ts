import { type LengthRefusal, MAX_LENGTH_INCHES } from "./length";

export const LENGTH_REFUSALS: Readonly<Record<LengthRefusal, string>> = {
  empty: "Type a length in inches, such as 24 or 24.5.",
  zero: "The length must be more than zero.",
  negative: "A length cannot be negative.",
  span: "That is a span. Type one length, such as 25.",
  exponent: "Write the number out in full, with no exponent.",
  tooLong: `That is over the limit of ${MAX_LENGTH_INCHES.toLocaleString("en")}″.`,
  comma: "A comma before three digits could mark thousands or decimals. Leave it out, or use a point.",
  unreadable: "That does not read as a length. Try 24, 24.5, 24 1/2, 2ft 6in or 61 cm.",
};
