import fc from "fast-check";
import { expect, test } from "vitest";
import { parseLength } from "../../src/table/length";

test.each([
  ["1 inch", 1],
  ["2 feet", 24],
  ["2 FT 6 IN", 30],
  ["2′6″", 30],
  ["2'6", 30],
  ["2' 6 1/2\"", 30.5],
  ["1½'", 18],
  ["½", 0.5],
  ["24 ¾″", 24.75],
  ["3/4", 0.75],
  ["24.", 24],
  ["２４．５", 24.5],
  ["\u00a024\tin. ", 24],
  ["2,54 CM", 1],
  ["1,0005", 1.0005],
  ["1.27 m", 50],
  ["1000", 1000],
])("%s reads as %d inches", (text, inches) => {
  expect(parseLength(text)).toEqual({ ok: true, inches: expect.closeTo(inches, 9) });
});

test.each([
  ["  ", "empty"],
  ["0.0 cm", "zero"],
  ["−4", "negative"],
  ["24–26", "span"],
  ['24" - 26"', "span"],
  ["24 to 26", "span"],
  ["2.5E1", "exponent"],
  ["84 ft", "tooLong"],
  ["24,500", "comma"],
  ["24 26", "unreadable"],
  ["241/2", "unreadable"],
  ["0x10", "unreadable"],
  ["24²", "unreadable"],
  ["Infinity", "unreadable"],
  ['"', "unreadable"],
])("%s is refused as %s", (text, refusal) => {
  expect(parseLength(text)).toEqual({ ok: false, refusal });
});

test("whatever is typed gives a refusal or a length within the limit", () => {
  const typed = fc.string({ unit: fc.constantFrom(..."0123456789.,/-'\" ½ftincm") });
  fc.assert(
    fc.property(typed, (text) => {
      const length = parseLength(text);
      expect(!length.ok || (length.inches > 0 && length.inches <= 1000)).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
