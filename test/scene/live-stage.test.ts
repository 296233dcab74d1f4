import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { leanAtPointer } from "../../src/scene/camera/lean";
import { LiveStage } from "../../src/scene/live-stage";
import { Quality } from "../../src/scene/quality";
import { overheadView } from "../../src/table/viewpoint";
import { sampleStage as stage } from "./sample-stage";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function liveTable() {
  const live = Object.assign(new LiveStage(stage), { report: vi.fn(), requestFrame: vi.fn() });
  const after = (ms) => {
    vi.advanceTimersByTime(ms);
    live.beginFrame();
    return live;
  };
  return { live, after, done: () => live.report.mock.calls.map(([event]) => event.number) };
}
const cued = (number) => ({ ...stage, cue: { number, seconds: 2 } });

test("a cue plays from 0, is not restarted by another stage, and is reported once", () => {
  const { live, after, done } = liveTable();
  live.show(cued(1), false);
  expect(after(500).seconds).toBe(0.5);
  live.show(cued(1), false);
  expect(after(1000).seconds).toBe(1.5);
  expect(done()).toEqual([]);
  expect(after(500).seconds).toBe(Number.POSITIVE_INFINITY);
  live.skip();
  live.show(cued(1), true);
  after(5000);
  expect(done()).toEqual([1]);
});

test("a skipped or instant cue is reported once, and a replaced one never", () => {
  const { live, after, done } = liveTable();
  live.show(cued(1), false);
  live.show(cued(2), false);
  live.skip();
  live.skip();
  expect(after(1).seconds).toBe(Number.POSITIVE_INFINITY);
  live.show(cued(3), true);
  expect(after(0).seconds).toBe(Number.POSITIVE_INFINITY);
  after(5000);
  expect(done()).toEqual([2, 3]);
});

test("a view that comes to need the whole table widens at the drop, but not once the player has moved it", () => {
  const fitted = { ...stage, view: { ...stage.view, fit: true } };
  const whole = new LiveStage(fitted).camera.viewpoint;
  expect(whole).not.toEqual(stage.view.viewpoint);
  const { live, after } = liveTable();
  live.held = true;
  live.show(fitted, false);
  expect(after(1000).camera.viewpoint).toBe(stage.view.viewpoint);
  live.letGo();
  expect(after(1000).camera.viewpoint).toEqual(whole);

  const [own, viewpoint] = [liveTable(), overheadView(stage.size)];
  own.live.steer(() => viewpoint);
  own.live.show(fitted, false);
  expect(own.after(1000).camera.viewpoint).toBe(viewpoint);
});

test("the camera follows a view only when its key changes, at once if cut or with reduced motion", () => {
  const viewpoint = overheadView(stage.size);
  const { live, after } = liveTable();
  live.show({ ...stage, view: { key: stage.view.key, viewpoint } }, false);
  expect(after(1000).camera.viewpoint).toBe(stage.view.viewpoint);
  live.show({ ...stage, view: { key: "glide", viewpoint } }, false);
  expect(after(300).camera.viewpoint.eye.z).toBeLessThan(viewpoint.eye.z);
  expect(after(1000).camera.viewpoint).toBe(viewpoint);
  live.show({ ...stage, view: { ...stage.view, cut: true } }, false);
  expect(live.camera.viewpoint).toBe(stage.view.viewpoint);
  live.show({ ...stage, view: { key: "instant", viewpoint } }, true);
  expect(live.camera.viewpoint).toBe(viewpoint);
});

test("a new stage made of the same parts asks for no frame", () => {
  const { live } = liveTable();
  live.show({ ...stage, tapes: [], view: { ...stage.view } }, false);
  expect(live.requestFrame).not.toHaveBeenCalled();
  live.show({ ...stage, terrain: [] }, false);
  expect(live.requestFrame).toHaveBeenCalled();
});

test("slow frames lower a moving picture to 0.7 a side and no further, and never a still one", () => {
  const quality = new Quality(false);
  const ratio = (pace) => quality.pixelRatio(pace, { width: 1000, height: 600 }, 1);
  const frames = (count, ms) => Array.from({ length: count }, () => quality.record(ms));
  expect(ratio("moving")).toBe(1);
  frames(5, 30);
  expect(ratio("moving")).toBe(0.85);
  frames(100, 200);
  expect([ratio("moving"), ratio("changed"), ratio("resting")]).toEqual([0.7, 1, 2]);
  frames(400, 8);
  expect(ratio("moving")).toBe(2);
});

test("a fitted view follows the window's shape until the player moves the camera", () => {
  const live = new LiveStage({
    ...stage,
    view: { key: "whole", viewpoint: overheadView(stage.size), fit: true },
  });
  const fieldAt = (width, height) => {
    live.resize({ width, height });
    return live.camera.viewpoint.fieldOfView;
  };
  const narrow = fieldAt(390, 470);
  expect(fieldAt(1200, 400)).toBeGreaterThan(narrow + 10);
  fieldAt(390, 470);
  live.steer((view) => view);
  expect(fieldAt(1200, 400)).toBe(narrow);
});

test("leaning in enlarges by one factor from the same eye, on the target or round the pointer", () => {
  const marks = [
    { id: "f", kind: "firer", model: { unit: 0, model: 0 } },
    { id: "t", kind: "target", model: { unit: 1, model: 1 } },
  ];
  const live = new LiveStage({ ...stage, marks });
  live.resize({ width: 390, height: 470 });
  const target = { x: 55, y: 30 };
  const before = live.lens.toScreen(target, 2);
  live.setLeaning(true);
  const after = live.lens.toScreen(target, 2);
  expect(after.pixelsPerInch / before.pixelsPerInch).toBeCloseTo(2.5);
  expect(live.lens.viewpoint.eye).toEqual(stage.view.viewpoint.eye);
  expect(Math.abs(after.x - 195)).toBeLessThan(195);
  live.leanAt(leanAtPointer(before, live.viewSize));
  expect(live.lens.toScreen(target, 2).x).toBeCloseTo(before.x);
  expect(live.lens.toScreen(target, 2).y).toBeCloseTo(before.y);
});
