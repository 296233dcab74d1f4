import { gzipSync } from "node:zlib";
import sharp from "sharp";
import { Box3, Color, Triangle, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { cast, SCULPTS } from "../../models/figures/sculpts";
import { BASE_INCHES, LIVERY, MASK } from "../../src/scene/figures/livery";
import { portraitOf } from "../../src/scene/figures/portrait";
import { SHADOW_TILES, TILE_TEXELS } from "../../src/scene/figures/shadow-tiles";
import { baseFootprint } from "../../src/table/base";
import { FIGURE_NAMES, FIGURES } from "../../src/table/figures";
import { contains } from "../../src/table/footprint";
import { builtFile, builtMeshes } from "./built-files";

const LONE = ["rifleman", "officer", "archer", "spearman", "swordsman", "orc"];
const LARGE = ["knight", "ogre"];
const OVERHANG_INCHES = 0.2;

const trianglesOf = (mesh) => mesh.index.count / 3;
const pointsOf = ({ attributes: { position } }) =>
  Array.from({ length: position.count }, (_, index) => new Vector3().fromBufferAttribute(position, index));

/** The share of the surface whose triangles have a corner that passes the test. */
function shareOfSurface(mesh, passes) {
  let [passed, whole] = [0, 0];
  for (let place = 0; place < mesh.index.count; place += 3) {
    const corners = [...mesh.index.array.subarray(place, place + 3)];
    const area = new Triangle().setFromAttributeAndIndices(mesh.attributes.position, ...corners).getArea();
    whole += area;
    if (corners.some(passes)) passed += area;
  }
  return passed / whole;
}

const far = await builtMeshes("far.glb");

test("the first frame's file holds every common figure in under 50 kB", () => {
  expect([...far.keys()]).toEqual(FIGURE_NAMES.filter((name) => !SCULPTS[name].rare));
  expect(gzipSync(builtFile("far.glb")).length).toBeLessThan(50_000);
});

describe.each(FIGURE_NAMES)("the %s", async (name) => {
  const { base, height } = FIGURES[name];
  const footprint = baseFootprint({ x: 0, y: 0, rotation: 0, base });
  const levels = [
    (SCULPTS[name].rare ? await builtMeshes(`${name}-far.glb`) : far).get(name),
    (await builtMeshes(`${name}-middle.glb`)).get("middle"),
    (await builtMeshes(`${name}-near.glb`)).get("near"),
  ];

  test("stands on its base, and only a weapon overhangs it", () => {
    const { width, depth } = footprint;
    const reach = { ...footprint, width: width + 2 * OVERHANG_INCHES, depth: depth + 2 * OVERHANG_INCHES };
    for (const points of levels.map(pointsOf)) {
      const feet = points.filter(({ y }) => y < 0.03);
      expect(feet.length).toBeGreaterThan(0);
      expect(feet.filter(({ x, z }) => !contains(footprint, { x, y: -z }))).toEqual([]);
      expect(points.filter(({ x, z }) => !contains(reach, { x, y: -z }))).toEqual([]);
    }
  });

  test("reaches its height, and only a weapon or a horn rises above it", () => {
    for (const mesh of levels) {
      const heights = pointsOf(mesh).map(({ y }) => (y + BASE_INCHES) / height);
      expect(Math.max(...heights)).toBeGreaterThan(0.98);
      expect(Math.max(...heights)).toBeLessThan(1.25);
      expect(shareOfSurface(mesh, (vertex) => heights[vertex] > 1.02)).toBeLessThan(0.1);
    }
  });

  test("keeps within its triangles", () => {
    const limits = LONE.includes(name)
      ? [250, 800, 5000]
      : LARGE.includes(name)
        ? [320, 1300, 7000]
        : [750, 2600, 18_000];
    for (const [index, mesh] of levels.entries())
      expect(trianglesOf(mesh)).toBeLessThanOrEqual(limits[index]);
  });

  test("wears its side's colour at every distance", () => {
    for (const mesh of levels) {
      const coloured = (vertex) => [MASK.cloth, MASK.bright].includes(mesh.attributes.mask.getX(vertex));
      expect(shareOfSurface(mesh, coloured)).toBeGreaterThan(0.1);
    }
  });

  test("was built from its present source", () => {
    const { indices, positions } = cast(SCULPTS[name].whole, "far");
    const [built, fresh] = [
      new Box3().setFromPoints(pointsOf(levels[0])),
      new Box3().setFromArray(positions),
    ];
    expect(trianglesOf(levels[0])).toBe(indices.length / 3);
    expect(built.min.distanceTo(fresh.min) + built.max.distanceTo(fresh.max)).toBeLessThan(0.01);
  });

  test("has a shadow", () => {
    const start = SHADOW_TILES.indexOf(name) * TILE_TEXELS ** 2;
    const tile = builtFile("shadows.bin").subarray(start, start + TILE_TEXELS ** 2);
    expect(Math.max(...tile)).toBeGreaterThan(128);
    expect(Math.max(...tile.subarray(0, TILE_TEXELS))).toBe(0);
  });

  test("has a portrait in each side's colour", async () => {
    const redness = async (side) => {
      const image = sharp(builtFile(await portraitOf(name, side)));
      expect(await image.metadata()).toMatchObject({ width: 192, height: 192, hasAlpha: true });
      const [red, , blue] = (await sharp(await image.flatten().png().toBuffer()).stats()).channels;
      return red.mean - blue.mean;
    };
    expect(await redness("red")).toBeGreaterThan((await redness("blue")) + 3);
  });
});

test("each of blue's paints is much lighter than red's, so the sides differ without hue", () => {
  const lightness = (hex) =>
    new Vector3(0.2126, 0.7152, 0.0722).dot(new Vector3(...new Color(hex).toArray()));
  for (const [index, blue] of LIVERY.blue.entries()) {
    expect(lightness(blue)).toBeGreaterThan(2 * lightness(LIVERY.red[index]));
  }
});
