import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seeded } from "../../../../src/chance/random";
import {
  LESSON_FORMAT,
  readLessonFile,
  readLessonLink,
  writeLessonLink,
} from "../../../../src/modes/club/formats/own-lesson";
import { init, present, step } from "../../../../src/modes/club/play/lesson";
import { captured, playable, withStepMoved } from "../../../../src/modes/club/play/own-lesson";
import { loadLessons, loadSystem, systemOf } from "../../../../src/systems/list";
import { INCHES } from "../../../../src/table/lengths";

const CAMERA = { eye: { x: 1, y: -9, z: 20 }, lookAt: { x: 20, y: 20, z: 0 } };
const FROZEN = readFileSync(new URL("../../../frozen/lesson-1.json", import.meta.url));
const ours = await loadLessons();
const cards = await loadSystem("cards");

test.each(ours)("$title, captured step by step and sent by link, shows the same shots", async (lesson) => {
  const system = await loadSystem(systemOf(lesson.table).id);
  const games = lesson.steps.map((_, index) => init({ lesson, system }, index).game);
  const steps = games.map((game) => ({
    heading: "",
    caption: "Set {braces}",
    ...captured(system, game, CAMERA),
  }));
  const sent = readLessonLink(writeLessonLink({ title: "Mine", table: lesson.table, steps })).value;
  const own = playable(sent, "own", system).value;
  const shown = ({ stage: { templates = [], figures }, panel }) => [
    templates.map(({ at }) => at),
    figures.map(({ fallen }) => Boolean(fallen)),
    system.tray(panel),
  ];
  for (const [index, game] of games.entries()) {
    const state = init({ lesson: own, system }, index);
    expect(shown(system.present(state.game, INCHES))).toEqual(shown(system.present(game, INCHES)));
    const { stage, panel } = present(state, INCHES);
    expect([stage.view.viewpoint, panel.screen.caption.text]).toEqual([CAMERA, "Set {braces}"]);
    expect(present(step(state, { type: "tryIt" }), INCHES).panel.step).toBe("trying");
  }
});

test("a lesson of version 1 opens, and its steps can change places", () => {
  const lesson = readLessonFile(FROZEN).value;
  const headings = (own) => playable(own, "own", cards).value.steps.map(({ heading }) => heading);
  expect(headings(lesson)).toEqual(["The table", "The shot"]);
  expect(headings(withStepMoved(lesson, 1, 0))).toEqual(["The shot", "The table"]);
  expect(withStepMoved(lesson, 1, 2)).toBe(lesson);
});

test("a step that only moves the camera does not play the shot again", () => {
  const system = cards;
  const lesson = readLessonFile(FROZEN).value;
  const own = playable({ ...lesson, steps: [...lesson.steps, lesson.steps[1]] }, "own", system).value;
  const cues = [0, 1, 2].map(
    (index) => present(init({ lesson: own, system }, index), INCHES).stage.cue.number,
  );
  expect([cues[0] === cues[1], cues[1] === cues[2]]).toEqual([false, true]);
});

test("a bad lesson is refused with its cause and place", () => {
  const stored = JSON.parse(FROZEN.toString());
  const withStep = (change) =>
    LESSON_FORMAT.read({ ...stored, steps: [stored.steps[0], { ...stored.steps[1], ...change }] });
  expect(withStep({ table: 7 }).problem).toMatch(/^Step 2, table must be/);
  expect(withStep({ caption: "x".repeat(401) }).problem).toMatch(
    /^Step 2, caption is longer than the limit of 400/,
  );
  expect(playable(withStep({ game: {} }).value, "own", cards).problem).toContain("step 2");
  expect(LESSON_FORMAT.read({ ...stored, version: 2 }).problem).toContain("newer Fall of Shot");
  const link = writeLessonLink({
    title: "Mine",
    table: ours[0].table,
    steps: [captured(cards, cards.init(ours[0].table, seeded(1)), CAMERA)],
  });
  expect(readLessonLink(link.slice(0, -20)).problem).toContain("cut off");
});
