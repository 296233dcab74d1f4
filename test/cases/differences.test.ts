import { expect, test } from "vitest";
import { differences } from "./differences";

test("a wrong, missing or surplus answer is a difference, and one within the tolerance is not", () => {
  expect(differences({ x: 1, list: [1, "a"] }, { x: 1.05, list: [1, "a"], other: 0 }, 0.1)).toEqual([]);
  for (const actual of [
    { list: [1.2] },
    { list: [Number.NaN] },
    { list: ["1"] },
    { list: [1, 2] },
    { list: [] },
    {},
  ]) {
    expect(differences({ list: [1] }, actual, 0.1)).toHaveLength(1);
  }
});
