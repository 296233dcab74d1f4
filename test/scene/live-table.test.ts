import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LiveTable } from "../../src/scene/live-table";
import { Quality } from "../../src/scene/quality";
import { overheadView } from "../../src/table/viewpoint";
import { sampleStage as stage } from "./sample-stage";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function liveTable() {
  const table = Object.assign(new LiveTable(stage), { report: vi.fn(), requestFrame: vi.fn() });
  const after = (ms) => {
    vi.advanceTimersByTime(ms);
    table.beginFrame();
    return table;
  };
  return { table, after, done: () => table.report.mock.calls.map(([event]) => event.number) };
}
const cued = (number) => ({ ...stage, cue: { number, seconds: 2 } });

test("a cue plays from 0, is not restarted by another stage, and is reported once", () => {
  const { table, after, done } = liveTable();
  table.show(cued(1), false);
  expect(after(500).clock()).toBe(0.5);
  table.show(cued(1), false);
  expect(after(1000).clock()).toBe(1.5);
  expect(done()).toEqual([]);
  expect(after(500).clock()).toBe(Number.POSITIVE_INFINITY);
  table.skip();
  table.show(cued(1), true);
  after(5000);
  expect(done()).toEqual([1]);
});

test("a skipped or instant cue is reported once, and a replaced one never", () => {
  const { table, after, done } = liveTable();
  table.show(cued(1), false);
  table.show(cued(2), false);
  table.skip();
  table.skip();
  expect(after(1).clock()).toBe(Number.POSITIVE_INFINITY);
  table.show(cued(3), true);
  expect(after(0).clock()).toBe(Number.POSITIVE_INFINITY);
  after(5000);
  expect(done()).toEqual([2, 3]);
});

test("the camera follows a view only when its key changes, at once if cut or with reduced motion", () => {
  const viewpoint = overheadView(stage.size);
  const { table, after } = liveTable();
  table.show({ ...stage, view: { key: stage.view.key, viewpoint } }, false);
  expect(after(1000).rig.viewpoint).toBe(stage.view.viewpoint);
  table.show({ ...stage, view: { key: "glide", viewpoint } }, false);
  expect(after(300).rig.viewpoint.eye.z).toBeLessThan(viewpoint.eye.z);
  expect(after(1000).rig.viewpoint).toBe(viewpoint);
  table.show({ ...stage, view: { ...stage.view, cut: true } }, false);
  expect(table.rig.viewpoint).toBe(stage.view.viewpoint);
  table.show({ ...stage, view: { key: "instant", viewpoint } }, true);
  expect(table.rig.viewpoint).toBe(viewpoint);
});

test("a new stage made of the same parts asks for no frame", () => {
  const { table } = liveTable();
  table.show({ ...stage, tapes: [], view: { ...stage.view } }, false);
  expect(table.requestFrame).not.toHaveBeenCalled();
  table.show({ ...stage, terrain: [] }, false);
  expect(table.requestFrame).toHaveBeenCalled();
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
