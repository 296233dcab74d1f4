import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PRACTICE_SETTINGS, ROUND_IN_PROGRESS } from "../../../src/modes/practice/documents";
import { begin, finished, fire, init, play, present } from "./play/play";

const frozen = (name) =>
  JSON.parse(readFileSync(new URL(`../../frozen/${name}.json`, import.meta.url), "utf8"));

test("a round and settings that version 1 stored resume at the same shot", () => {
  const saved = ROUND_IN_PROGRESS.format.read(frozen("round-in-progress-1"));
  const settings = PRACTICE_SETTINGS.format.read(frozen("practice-settings-1"));
  expect(present(init({ saved: saved.value, settings: settings.value })).panel).toMatchObject({
    count: "Shot 2 of 10",
    step: "placed",
    story: [expect.stringContaining("31.5″")],
    settings: { theme: "fantasy", size: { width: 48, depth: 48 }, rule: true },
  });
});

test("a backup's round takes the place of an unplayed or finished one, never of one that is under way", () => {
  const theirs = play(begin("round", {}, "theirs"), fire(20)).saved;
  const mine = play(begin(), fire(30)).saved;
  for (const idle of [begin().saved, finished(begin()).saved])
    expect(ROUND_IN_PROGRESS.merge(idle, theirs)).toEqual({ ...theirs, serial: 1 });
  expect(ROUND_IN_PROGRESS.merge(mine, { ...theirs, serial: 9 })).toBe(mine);
  expect(ROUND_IN_PROGRESS.merge(mine, begin().saved)).toBe(mine);
});
