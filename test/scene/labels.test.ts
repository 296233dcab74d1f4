import fc from "fast-check";
import { expect, test } from "vitest";
import { layOutColumns } from "../../src/scene/overlay/label-columns";
import { layOut } from "../../src/scene/overlay/label-layout";

const phone = { width: 360, height: 360 };
const cover = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function expectLegible(boxes, view, taken = []) {
  for (const [index, box] of boxes.entries()) {
    expect(box).not.toBeNull();
    expect(
      Math.min(box.x, box.y, view.width - box.x - box.width, view.height - box.y - box.height),
    ).toBeGreaterThanOrEqual(0);
    expect([...taken, ...boxes.slice(0, index)].filter((other) => cover(box, other))).toEqual([]);
  }
}

test("24 names in one heap are all legible on a phone, wherever the heap is", () => {
  const place = fc.integer({ min: 0, max: 360 });
  const widths = fc.array(fc.integer({ min: 30, max: 105 }), { minLength: 24, maxLength: 24 });
  fc.assert(
    fc.property(place, place, widths, (x, y, sizes) => {
      const unplaced = sizes.map((width) => ({ anchor: { x, y }, width, height: 18 }));
      const taken = [{ x: x - 20, y: y - 40, width: 40, height: 40 }];
      expectLegible(layOutColumns(unplaced, phone, taken) ?? layOut(unplaced, phone, taken), phone, taken);
    }),
    { numRuns: 40 },
  );
});

test("a heap's columns keep the order of its anchors", () => {
  const unplaced = [5, 1, 7, 3, 0, 6, 2, 4].map((row) => ({
    anchor: { x: 180, y: 170 + row },
    width: 80,
    height: 18,
  }));
  const boxes = layOutColumns(unplaced, phone, []);
  expectLegible(boxes, phone);
  const heights = unplaced
    .toSorted((a, b) => a.anchor.y - b.anchor.y)
    .map((label) => boxes[unplaced.indexOf(label)].y);
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
});

test("a label with room sits just above its anchor, and those with none are left out", () => {
  const label = { anchor: { x: 180, y: 180 }, width: 100, height: 20 };
  const boxes = layOut(Array(200).fill(label), phone, []);
  expect(boxes[0]).toEqual({ x: 130, y: 158, width: 100, height: 20 });
  expect(boxes.at(-1)).toBeNull();
  expectLegible(boxes.filter(Boolean), phone);
});
