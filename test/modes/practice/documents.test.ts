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

test("a Battle that version 1 stored ends, keeping its shots, and version 2 resumes", () => {
  const resumed = (round, version) =>
    init({
      saved: ROUND_IN_PROGRESS.format.read(round).value,
      settings: PRACTICE_SETTINGS.format.read(frozen(`practice-settings-${version}`)).value,
    });
  const battle = { ...frozen("round-in-progress-1"), drill: "battle" };
  battle.setUp.size = { width: 72, depth: 48 };
  expect(resumed(battle, 1).saved).toMatchObject({ step: "ended", shots: [{ guess: 20 }, { guess: 31.5 }] });
  expect(present(resumed(frozen("round-in-progress-2"), 2))).toMatchObject({
    panel: { count: "Shot 2 of 2", settings: { weapon: "Nebelwerfer" } },
    stage: { scale: 15, mat: "desert" },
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
