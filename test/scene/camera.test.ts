import fc from "fast-check";
import { PerspectiveCamera, Vector3 } from "three";
import { expect, test } from "vitest";
import { aimCamera, atLevel, lensOf } from "../../src/scene/camera/lens";
import { between, nearTable, orbited, panned, zoomed } from "../../src/scene/camera/orbit";
import { toScene } from "../../src/scene/space";
import { groundHeight } from "../../src/table/terrain";
import {
  closeLook,
  fittedToTable,
  lowView,
  magnified,
  overheadView,
  playersView,
  project,
  viewBehind,
  viewFromEye,
} from "../../src/table/viewpoint";

const size = { width: 72, depth: 48 };
const terrain = [{ kind: "hill", x: 30, y: 20, rotation: 0, width: 30, depth: 20, height: 3 }];
const around = { size, terrain };
const number = (min, max) => fc.double({ min, max, noNaN: true });
const point = fc.record({ x: number(0, 72), y: number(0, 48), z: number(0, 5) });
const view = fc.record({
  width: fc.integer({ min: 200, max: 2000 }),
  height: fc.integer({ min: 200, max: 1200 }),
});
const viewpoint = fc.constantFrom(
  playersView(size),
  overheadView(size),
  lowView(size),
  fittedToTable(playersView(size), size, 0.8),
  magnified(playersView(size), 2.5, { x: 0.4, y: -0.2 }),
  { eye: { x: 36, y: 24, z: 60 }, lookAt: { x: 36, y: 24, z: 0 } },
  viewBehind({ x: 70, y: 4, z: 0 }, { x: -0.6, y: 0.8 }),
  viewFromEye({ x: 5, y: 40, z: 1.1 }, { x: 0.8, y: -0.6 }),
  closeLook({ x: 50, y: 30, z: 1 }, { x: 0, y: -1 }),
);

test("the three.js camera and the overlay both put a point where project says", () => {
  fc.assert(
    fc.property(viewpoint, view, point, (from, { width, height }, at) => {
      const expected = project(from, at);
      fc.pre(expected.depth > 0.5);
      const lens = lensOf(from, { width, height });
      const camera = new PerspectiveCamera();
      aimCamera(camera, lens);
      const drawn = new Vector3(...toScene(at)).project(camera);
      expect(drawn.x).toBeCloseTo(expected.x, 6);
      expect((drawn.y * height) / width).toBeCloseTo(expected.y, 6);
      const pixel = lens.toScreen(at, at.z);
      expect(pixel.x).toBeCloseTo(((1 + expected.x) * width) / 2, 5);
      expect(pixel.y).toBeCloseTo((height - expected.y * width) / 2, 5);
    }),
  );
});

test("the ray through a point's pixel comes back to the point", () => {
  fc.assert(
    fc.property(viewpoint, view, point, (from, viewSize, at) => {
      const lens = lensOf(from, viewSize);
      const pixel = lens.toScreen(at, 0);
      fc.pre(pixel !== null);
      const back = atLevel(lens.rayThrough(pixel), 0);
      expect(Math.hypot(back.x - at.x, back.y - at.y)).toBeLessThan(1e-6);
    }),
  );
});

test("no run of moves puts the eye under the ground or loses the table", () => {
  const move = fc.tuple(fc.constantFrom("orbit", "pan", "zoom"), number(-3, 3), number(-3, 3), point);
  fc.assert(
    fc.property(viewpoint, fc.array(move, { minLength: 1, maxLength: 30 }), (start, moves) => {
      let now = start;
      for (const [kind, a, b, toward] of moves) {
        if (kind === "orbit") now = orbited(now, a, b, around);
        else now = kind === "pan" ? panned(now, a, b, around) : zoomed(now, Math.exp(a), around, toward);
        const { eye, lookAt } = now;
        expect(eye.z).toBeGreaterThan(groundHeight(terrain, eye) + 0.5);
        expect(Math.abs(lookAt.x - 36)).toBeLessThanOrEqual(36);
        expect(Math.abs(lookAt.y - 24)).toBeLessThanOrEqual(24);
        expect(Math.hypot(eye.x - lookAt.x, eye.y - lookAt.y, eye.z - lookAt.z)).toBeLessThan(165);
      }
    }),
  );
});

test("zooming keeps the spot under the pointer in its place", () => {
  const spot = { x: 55, y: 35, z: 0 };
  const before = project(playersView(size), spot);
  const after = project(zoomed(playersView(size), 0.5, around, spot), spot);
  expect(after.x).toBeCloseTo(before.x);
  expect(after.y).toBeCloseTo(before.y);
  expect(after.depth).toBeCloseTo(before.depth / 2);
});

test("a glide ends where it was sent, and never dips below its lower end", () => {
  fc.assert(
    fc.property(viewpoint, viewpoint, number(0, 1), (from, to, share) => {
      expect(between(from, to, share).eye.z).toBeGreaterThanOrEqual(Math.min(from.eye.z, to.eye.z));
      for (const axis of ["x", "y", "z"]) expect(between(from, to, 1).eye[axis]).toBeCloseTo(to.eye[axis]);
    }),
  );
});

const cornersOf = ({ width, depth }) => [0, width].flatMap((x) => [0, depth].map((y) => ({ x, y, z: 0 })));
const lineOfSight = ({ eye, lookAt }) =>
  new Vector3(lookAt.x - eye.x, lookAt.y - eye.y, lookAt.z - eye.z).normalize();

test("a fitted view holds the whole table, nearly fills the window, and looks the same way", () => {
  const table = fc.record({ width: number(36, 240), depth: number(36, 240) });
  fc.assert(
    fc.property(viewpoint, table, number(0.4, 3), (from, tableSize, aspect) => {
      const fitted = fittedToTable(from, tableSize, aspect);
      const seen = cornersOf(tableSize).map((corner) => project(fitted, corner));
      expect(seen.every(({ depth }) => depth > 0)).toBe(true);
      const reach = Math.max(...seen.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y) * aspect]));
      expect(reach).toBeLessThan(1);
      expect(reach).toBeGreaterThan(0.7);
      expect(fitted.fieldOfView).toBeLessThanOrEqual(90.001);
      expect(lineOfSight(fitted).distanceTo(lineOfSight(from))).toBeLessThan(1e-9);
    }),
    { seed: 1 },
  );
});

test("a player who can see the whole table from where they stand is not moved", () => {
  for (const aspect of [0.84, 1.37])
    expect(fittedToTable(playersView(size), size, aspect).eye).toEqual(playersView(size).eye);
});

test("a camera that is sent 1,000 inches away still sees the table, and a view of the table is left alone", () => {
  for (const across of [20, 1200]) {
    const { x, y, depth } = project(
      nearTable(closeLook({ x: 36, y: 520, z: 0 }, { x: 0, y: 1 }, across), size),
      { x: 36, y: 24, z: 0 },
    );
    expect(Math.hypot(x, y)).toBeLessThan(0.3);
    expect(depth).toBeLessThan(120);
  }
  fc.assert(fc.property(viewpoint, (from) => nearTable(from, size) === from));
});
