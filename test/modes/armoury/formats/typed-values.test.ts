import fc from "fast-check";
import { expect, test } from "vitest";
import { numberText, restated, typedLength } from "../../../../src/modes/armoury/formats/typed-values";
import { CENTIMETRES, INCHES } from "../../../../src/table/lengths";

const saved = (text, lengths) => typedLength(text, 1000, lengths).value;
const reopened = (inches, lengths) => restated(numberText(inches), undefined, lengths);

test.each([
  ["18 cm", INCHES, "18 cm"],
  ["18 cm", CENTIMETRES, "18"],
  ["24 1/8", INCHES, "24.125"],
  ['24"', CENTIMETRES, "60.96"],
])("%s reopens as a round figure", (typed, lengths, shown) => {
  expect(reopened(saved(typed, lengths), lengths)).toBe(shown);
});

test("a length reopens as typed, and saving it again in either unit changes nothing", () => {
  const unit = fc.constantFrom(INCHES, CENTIMETRES);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 100_000 }), unit, unit, (hundredths, typedIn, openedIn) => {
      const inches = saved(String(hundredths / 100), typedIn);
      expect(reopened(inches, typedIn)).toBe(String(hundredths / 100));
      expect(saved(reopened(inches, openedIn), openedIn)).toBe(inches);
    }),
    { numRuns: 2000 },
  );
});

test("a limit is given in the player's unit, and may be typed as it is given", () => {
  expect(typedLength("122", 48, CENTIMETRES).problem).toContain("121.92\u00a0cm");
  expect(typedLength("121.92", 48, CENTIMETRES)).toEqual({ value: 48 });
});
