import { expect, test } from "vitest";
import { undoSteps } from "../../src/library/undo-steps";

const step = (text, problem?) => ({ text, undo: async () => problem });
const textsOf = (steps) => steps.use.getState().map(({ text }) => text);

test("slow work goes beneath what was done while it ran", async () => {
  const steps = undoSteps();
  for (const text of ["first", "undone meanwhile"]) steps.add(step(text));
  const addSlow = steps.keepPlace();
  await steps.undo();
  steps.add(step("meanwhile"));
  addSlow(step("slow"));
  expect(textsOf(steps)).toEqual(["first", "slow", "meanwhile"]);
});

test("a step that cannot be undone goes back to its own place", async () => {
  const steps = undoSteps();
  steps.add(step("stuck", "The store is full."));
  const undoing = steps.undo();
  steps.add(step("meanwhile"));
  expect(await undoing).toEqual({ ok: false, text: "That was not undone. The store is full." });
  expect(textsOf(steps)).toEqual(["stuck", "meanwhile"]);
});
