import { expect, test } from "vitest";
import { readCheckerAddress, writeCheckerAddress } from "../../../../src/modes/table/formats/checker-address";

test.each([
  { shape: "round", width: 28.5 },
  { shape: "oval", width: 60, depth: 35 },
])("an address holds every setting: $shape", (base) => {
  const block = { files: 7, ranks: 2, base, gap: 1 / 2.54, diameter: 5 };
  expect(readCheckerAddress(writeCheckerAddress(block))).toEqual({ block, problem: null });
  expect(readCheckerAddress(`${writeCheckerAddress(block)}).`).block).toEqual(block);
});

test("a setting that cannot be used is named, and the rest are kept", () => {
  const { block, problem } = readCheckerAddress("?Files=4000&ranks=3&gap=0,5&shape=hex&template=wide");
  expect(block).toMatchObject({ files: 5, ranks: 3, gap: 0.5, diameter: 3 });
  expect(problem).toMatch(/“shape”.*“files” must be a whole number from 1 to 40.*“template”/);
});
