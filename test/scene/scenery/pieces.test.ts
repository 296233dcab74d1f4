import fc from "fast-check";
import { Ray, Vector3 } from "three";
import { expect, test } from "vitest";
import { SIZE_LIMITS } from "../../../src/library/tables/table-schema";
import { buildPiece, FLAT_INCHES } from "../../../src/scene/scenery/build-piece";
import { specsFor } from "../../../src/scene/scenery/piece-specs";
import { contains } from "../../../src/table/footprint";
import { relativeTo } from "../../../src/table/plane";
import { miniatureOf } from "../../../src/table/table";
import { MATERIALS, pieceFootprint, TERRAIN_NAMES } from "../../../src/table/terrain";
import { parts, pieceOf, pointsOf, trianglesIn } from "./sculpted-parts";

const rifleman = (x, y) => miniatureOf({ figure: "rifleman", x, y, rotation: 0 });

function shapesOf(piece, { figures = [], ground = 1, beneath = [] } = {}) {
  const spec = specsFor({ ground, terrain: [...beneath, piece], figures }).at(-1);
  return Object.values(buildPiece(spec, parts));
}

/** The first face that a ray from one point of the table towards another meets. */
function firstHit(shapes, from, to) {
  const origin = new Vector3(from.x, from.z, -from.y);
  const ray = new Ray(origin, new Vector3(to.x, to.z, -to.y).sub(origin).normalize());
  const hits = shapes.flatMap(({ positions, indices }) =>
    Array.from({ length: indices.length / 3 }, (_, face) => {
      const [a, b, c] = [0, 1, 2].map((corner) =>
        new Vector3().fromArray(positions, indices[face * 3 + corner] * 3),
      );
      return ray.intersectTriangle(a, b, c, true, new Vector3()) ?? [];
    }).flat(),
  );
  const [hit] = hits.sort((a, b) => a.distanceTo(origin) - b.distanceTo(origin));
  return hit && { z: hit.y, inches: hit.distanceTo(origin) };
}

const length = (most) =>
  fc.oneof(fc.double({ min: 0.1, max: 15, noNaN: true }), fc.double({ min: 1e-9, max: most, noNaN: true }));

test.each(TERRAIN_NAMES)(
  "a %s of any size keeps within its footprint, its height and its triangles",
  (kind) => {
    const sizes = fc.record({
      width: length(SIZE_LIMITS.pieceInches),
      depth: length(SIZE_LIMITS.pieceInches),
      height: fc.oneof(fc.constant(0), length(SIZE_LIMITS.heightInches)),
      rotation: fc.integer({ min: -360, max: 360 }),
      material: fc.constantFrom(...MATERIALS),
    });
    fc.assert(
      fc.property(sizes, fc.boolean(), (size, occupied) => {
        const piece = pieceOf(kind, size);
        const shapes = shapesOf(piece, { figures: occupied ? [rifleman(piece.x, piece.y)] : [] });
        // Positions are single precision, which a sliver of an oval magnifies.
        const slack = 0.01 + Math.max(piece.width, piece.depth) / 100;
        const outline = { ...pieceFootprint(piece), width: piece.width + slack, depth: piece.depth + slack };
        const top = Math.max(piece.height, FLAT_INCHES) + 0.001;
        const strays = shapes
          .flatMap(pointsOf)
          .filter((point) => !(contains(outline, point) && point.z >= 0 && point.z <= top));
        expect(strays.slice(0, 1)).toEqual([]);
        expect(trianglesIn(shapes)).toBeLessThan(70_000);
      }),
      { numRuns: 25 },
    );
  },
);

test.each(TERRAIN_NAMES.flatMap((kind) => MATERIALS.map((material) => [kind, material])))(
  "a %s (%s) is as large as the rules take it to be, whichever side is the longer",
  (kind, material) => {
    const usual = pieceOf(kind, { rotation: 25, material });
    for (const piece of [usual, { ...usual, width: usual.depth, depth: usual.width }]) {
      const points = shapesOf(piece).flatMap(pointsOf);
      const local = points.map((point) => relativeTo(piece, point));
      const extent = (axis) =>
        Math.max(...local.map((at) => at[axis])) - Math.min(...local.map((at) => at[axis]));
      expect(extent("x") / piece.width).toBeGreaterThan(0.93);
      expect(extent("y") / piece.depth).toBeGreaterThan(0.93);
      expect(Math.max(...points.map(({ z }) => z))).toBeGreaterThanOrEqual(piece.height * 0.88);
    }
  },
);

test("a piece on a hill starts at the top of it", () => {
  const heights = shapesOf(pieceOf("wall"), { beneath: [pieceOf("hill", { height: 2 })] })
    .flatMap(pointsOf)
    .map(({ z }) => z);
  expect(Math.min(...heights)).toBeCloseTo(2);
  expect(Math.max(...heights)).toBeCloseTo(2.6);
});

test("a hill is at its full height under any base that is wholly on it", () => {
  const hill = pieceOf("hill");
  const shapes = shapesOf(hill);
  for (let angle = 0; angle < 6.28; angle += 0.3) {
    const at = {
      x: hill.x + (hill.width / 2 - 0.5) * Math.cos(angle),
      y: hill.y + (hill.depth / 2 - 0.5) * Math.sin(angle),
    };
    const inward = { x: at.x - 0.3 * Math.cos(angle), y: at.y - 0.3 * Math.sin(angle) };
    expect(firstHit(shapes, { ...inward, z: 9 }, { ...inward, z: 0 }).z).toBeCloseTo(hill.height);
  }
});

test.each(["wood", "orchard", "tree-line", "ruin", "building", "hut"])(
  "a model in a %s can be seen from overhead and from the player's side",
  (kind) => {
    for (let ground = 0; ground < 6; ground += 1) {
      const piece = pieceOf(kind, { rotation: ground * 50, material: MATERIALS[ground % 2] });
      const head = { x: piece.x + 0.3, y: piece.y - 0.2, z: 1.1 };
      const shapes = shapesOf(piece, { ground, figures: [rifleman(head.x, head.y)] });
      for (const eye of [
        { ...head, z: 60 },
        { ...head, y: head.y - 55, z: 34 },
      ]) {
        const toHead = Math.hypot(eye.y - head.y, eye.z - head.z);
        expect(firstHit(shapes, eye, head)?.inches ?? Number.POSITIVE_INFINITY).toBeGreaterThan(toHead);
      }
    }
  },
);

test("an empty building keeps its roof", () => {
  const piece = pieceOf("building");
  const shapes = shapesOf(piece, { figures: [rifleman(piece.x + 4, piece.y)] });
  expect(firstHit(shapes, { x: piece.x, y: piece.y + 0.4, z: 60 }, { ...piece, z: 0 }).z).toBeGreaterThan(3);
});

test.each(TERRAIN_NAMES)("a %s keeps its shape as it is dragged and turned", (kind) => {
  const [here, there] = [pieceOf(kind), pieceOf(kind, { x: 51.3, y: 7.9, rotation: 140 })].map((piece) =>
    shapesOf(piece)
      .flatMap(pointsOf)
      .map((point) => ({ ...relativeTo(piece, point), z: point.z })),
  );
  expect(there.length).toBe(here.length);
  const shifts = here.map(({ x, y, z }, index) =>
    Math.hypot(there[index].x - x, there[index].y - y, there[index].z - z),
  );
  expect(Math.max(...shifts)).toBeLessThan(0.001);
});

test("two woods of one size are not twins", () => {
  const [first, second] = specsFor({ ground: 1, terrain: [pieceOf("wood"), pieceOf("wood")], figures: [] });
  expect(buildPiece(first, parts).models.positions).not.toEqual(buildPiece(second, parts).models.positions);
});
