import { expect, test } from "vitest";
import { thinnedOut } from "../../src/scene/overlay/counters";

const VIEW = { width: 930, height: 670 };
const spread = (count) =>
  Array.from({ length: count }, (_, at) => ({ spot: { x: (at * 37) % 930, y: (at * 91) % 670 } }));

test("an ordinary game keeps all its counters", () => {
  expect(thinnedOut(spread(40), VIEW)).toHaveLength(40);
});

test("thousands of counters are thinned, and the first ones stay", () => {
  const all = spread(2500);
  const kept = thinnedOut(all, VIEW);
  expect(kept.length).toBeLessThan(80);
  expect(kept.slice(0, 10)).toEqual(all.slice(0, 10));
});
