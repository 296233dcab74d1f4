import { expect, test } from "vitest";
import { init, lessonCalled, present } from "../../../modes/club/play/teaching";
import { panelOf, play } from "./playing";

const lesson = lessonCalled("lhy-mortars");
const said = (heading) => {
  const index = lesson.steps.findIndex((step) => step.heading === heading);
  return present(init(lesson, index)).panel.screen.caption.text;
};

test("the lesson's fire turns out as it tells it", () => {
  // The free marker at +3 harms Cohesion 7 on a 5 or more; the second is on target four times in ten.
  expect(said("Danger close")).toContain(`${(100 * (1 - 0.4 * (1 - 0.4 * 0.6))).toFixed(1)}%`);
  expect(said("The first marker")).toMatch(/base is \+2.* adds \+1, the crowd \+1.* −1: \+3 in all/);
  expect(said("A short round")).toMatch(/this 4 scatters.* base 0.* make it −2/);
  expect(said("Suppressed")).toMatch(/−1 to its fire and \+1/);
  expect(said("Running for it")).toMatch(/2 with \+3 makes 5, against Cohesion 6\. The team is unharmed/);
  expect(said("Those who stayed")).toMatch(/makes 9, over Cohesion 7.* is reduced to one step\./);
  expect(said("Friendly fire")).toMatch(/that is 7, over Cohesion 6.* is Disrupted/);
  expect(said("Recovery")).toMatch(/leaves 1\..* needs 4 or less, and rolls 3/);
});

test("no step of it is refused", () => {
  for (const index of lesson.steps.keys()) expect(init(lesson, index).game.refusal).toBeNull();
});

test("it ends with a request that the room can make", () => {
  const { game } = init(lesson, lesson.steps.length - 1);
  const panel = panelOf(play(game, { type: "chooseTask", task: "fire" }));
  expect(panel).toMatchObject({ forbidden: null, waits: false, mortar: "section81", ammo: "he" });
});
