import { expect, test } from "vitest";
import { placed } from "../../src/scene/photo/captions";

test("captions on a line that runs up the picture hide neither it nor each other", () => {
  const line = Array.from({ length: 41 }, (_, step) => ({ x: 300, y: 400 - 5 * step }));
  const captions = [400, 200, 400, 300].map((y, id) => ({ id, at: { x: 300, y }, text: "23.1″ deep" }));
  const all = placed(captions, line, 600, 16);
  for (const one of all) {
    const others = all.filter((other) => other !== one);
    const isUnder = ({ x, y }, half = 0, high = 12) =>
      Math.abs(x - one.x) < one.half + half && Math.abs(y - one.y) < high;
    expect(line.filter((pixel) => isUnder(pixel))).toEqual([]);
    expect(others.filter((other) => isUnder(other, other.half, 24))).toEqual([]);
  }
});
