import { Box3, Color } from "three";
import { expect, test } from "vitest";
import { bake } from "../../models/bake";
import { ball, block, group, lathe, profile } from "../../models/sculpt";
import { writeGlb } from "../../models/write-glb";
import { readGlb } from "../../src/scene/load-glb";

const throughFile = async (meshes) => readGlb(new Uint8Array(await writeGlb(meshes)).buffer);
const boundsOf = (geometry) => {
  const { min, max } = new Box3().setFromBufferAttribute(geometry.getAttribute("position"));
  return [...min, ...max];
};
const closeTo = (numbers) => numbers.map((number) => expect.closeTo(number, 1));

test("a sculpt comes back from its file at its size, in three's axes, with its paint", async () => {
  const crate = block({ colour: 0x804020, mask: 2 }, [1, 10, 3], [2, 4, 6]);
  const meshes = await throughFile({
    other: bake(ball(0xffffff, [0, 0, 0], 1), "near"),
    crate: bake(crate, "far"),
  });
  const geometry = meshes.get("crate");
  expect(boundsOf(geometry)).toEqual(closeTo([0, 0, -12, 2, 6, -8]));
  expect(geometry.index.count).toBe(36);
  expect(new Set(geometry.getAttribute("mask").array)).toEqual(new Set([2]));
  const wall = [...Array(24).keys()].find((vertex) => geometry.getAttribute("normal").getX(vertex) > 0.99);
  expect(new Color().fromBufferAttribute(geometry.getAttribute("color"), wall).getHex()).toBe(0x804020);
});

test("a part that cannot be seen costs no triangles", () => {
  const nested = group(block(0xffffff, [0, 0, 0], [4, 4, 4]), ball(0xff0000, [0, 0, 0], 1));
  expect(bake(nested, "near").indices.length).toBe(36);
  expect(bake(nested, "near", { fused: true }).indices.length).toBe(36);
});

test("an outline may run either way round", async () => {
  const outline = [
    [0, 0],
    [3, 0],
    [0, 2],
  ];
  for (const points of [outline, outline.toReversed()]) {
    const meshes = await throughFile({
      wedge: bake(profile(0, points, 1), "far"),
      cone: bake(lathe(0, points), "far"),
    });
    expect(boundsOf(meshes.get("wedge"))).toEqual(closeTo([-0.5, 0, -3, 0.5, 2, 0]));
    expect(boundsOf(meshes.get("cone"))).toEqual(closeTo([-3, 0, -3, 3, 2, 3]));
  }
});

test("a page served in place of a model file is refused", async () => {
  await expect(
    readGlb(new TextEncoder().encode("<!doctype html><title>Sign in</title>").buffer),
  ).rejects.toThrow("Not a GLB file");
});
