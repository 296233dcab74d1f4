import { expect, test } from "vitest";
import { isolated } from "../../src/table/isolated";
import { unitNames } from "../../src/table/table";

test("a left-to-right name is unchanged", () => {
  for (const name of ["Mortar team", "Großer Mörser (2)", "迫撃砲", "Миномёт", "🎲", ""])
    expect(isolated(name)).toBe(name);
});

test("a name that could turn the text after it is isolated, once, and cannot break out", () => {
  expect(isolated("هاون")).toBe("\u2068هاون\u2069");
  expect(isolated(isolated("81 מרגמה"))).toBe("\u206881 מרגמה\u2069");
  expect(isolated("a\u2069\u202eb")).toBe("\u2068a\u202eb\u2069");
});

test("units' names come ready for a sentence", () => {
  expect(unitNames([{ name: "דן" }, { name: "דן" }, { name: "Dan" }])).toEqual([
    "\u2068דן\u2069",
    "\u2068דן (2)\u2069",
    "Dan",
  ]);
});
