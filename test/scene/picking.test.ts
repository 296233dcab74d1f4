import { expect, test } from "vitest";
import { lensOf } from "../../src/scene/camera/lens";
import { gripAt, pickAt, REACH_PIXELS } from "../../src/scene/input/picking";
import { overheadView, playersView, viewFromEye } from "../../src/table/viewpoint";
import { sampleStage as stage } from "./sample-stage";

const desktop = lensOf(playersView(stage.size), { width: 1000, height: 640 });
const aimAt = (x, y, z, lens = desktop) => ({
  lens,
  pixel: lens.toScreen({ x, y }, z),
  reach: REACH_PIXELS.mouse,
});
const model = (unit, index) => ({ kind: "model", model: { unit, model: index } });

test("pointing at a head picks that model, in a wood, on a hill or in a rear rank", () => {
  const overhead = lensOf(overheadView(stage.size), desktop);
  for (const { x, y, z, ref } of stage.figures) {
    for (const lens of [desktop, overhead]) {
      expect(pickAt(aimAt(x, y, z + 1.15, lens), stage).subject).toEqual({ kind: "model", model: ref });
    }
  }
});

test("a finger may miss a tiny figure by more than a mouse may", () => {
  const lens = lensOf(playersView(stage.size), { width: 360, height: 360 });
  const { x, y } = lens.toScreen({ x: 36, y: 5 }, 0.6);
  const pixel = { x: x + 18, y };
  expect(pickAt({ lens, pixel, reach: REACH_PIXELS.touch }, stage).subject).toEqual(model(0, 0));
  expect(pickAt({ lens, pixel, reach: REACH_PIXELS.mouse }, stage).subject).toEqual({ kind: "ground" });
});

test("terrain and bare ground report the point under the pointer, and the room nothing", () => {
  const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
  expect(pickAt(aimAt(50, 29, 2), stage)).toMatchObject({
    subject: { kind: "piece", index: 1 },
    at: near(50, 29),
  });
  expect(pickAt(aimAt(20, 10, 0.3), stage).subject).toEqual({ kind: "piece", index: 2 });
  expect(pickAt(aimAt(60, 8, 0), stage)).toMatchObject({ subject: { kind: "ground" }, at: near(60, 8) });
  expect(pickAt(aimAt(36, 80, 0), stage)).toBeNull();
});

test("from a model's own eye, the model is not in the way", () => {
  const lens = lensOf(viewFromEye({ x: 36, y: 5, z: 1.1 }, { x: 0, y: 1 }), desktop);
  expect(pickAt(aimAt(36, 40, 0.8, lens), stage).subject).toEqual(model(1, 2));
});

test("a drag holds only what the stage lets move, a handle first and then a template", () => {
  const pointing = aimAt(36, 5, 0.3);
  const at = { x: 36, y: 5 };
  const fixed = { ...stage, templates: [{ id: "blast", at, diameter: 3 }] };
  const loose = { ...stage, movable: true, templates: [{ id: "blast", at, diameter: 3, draggable: true }] };
  expect(gripAt(pointing, fixed)).toBeNull();
  expect(gripAt(pointing, { ...fixed, movable: true }).subject).toEqual(model(0, 0));
  expect(gripAt(pointing, loose).subject).toEqual({ kind: "template", id: "blast" });
  expect(pickAt(pointing, loose).subject).toEqual(model(0, 0));
  const handles = [{ id: "turn", at, icon: "turn" }];
  expect(gripAt(pointing, { ...loose, handles }).subject).toEqual({ kind: "handle", id: "turn" });
});
