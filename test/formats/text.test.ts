import fc from "fast-check";
import { expect, test } from "vitest";
import { readJson } from "../../src/formats/json";
import { decodeText } from "../../src/formats/text";

const PROSE = "the shell lands in the open and the men of the section are pinned to the ground ".repeat(9);

test("UTF-8 and UTF-16 read back, however short and whatever they hold", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.constantFrom("", PROSE), (name, rest) => {
      const text = `a${name}${rest}`;
      const wide = Buffer.from(`\uFEFF${text}`, "utf16le");
      for (const bytes of [Buffer.from(text), Buffer.from(`\uFEFF${text}`), wide, Buffer.from(wide).swap16()])
        expect(decodeText(bytes)).toBe(text);
    }),
  );
});

test.each(["é", "Café", "Mörser,D", "Cañón à ½", `${PROSE.repeat(200)}Große`])(
  "text %# reads the same in Windows-1252 and UTF-8",
  (text) => {
    expect(decodeText(Buffer.from(text, "latin1"))).toBe(text);
    expect(decodeText(Buffer.from(text))).toBe(text);
  },
);

test("Windows-1252 keeps its quotes and dashes", () => {
  expect(decodeText(Uint8Array.of(0x33, 0x94, 0x96, 0x80))).toBe("3”–€");
});

test("UTF-16 with no byte-order mark is refused, with the cure", () => {
  expect(readJson(decodeText(Buffer.from("{}", "utf16le"))).problem).toContain("UTF-8");
});
