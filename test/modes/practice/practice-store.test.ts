import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { emptyBrowser, openTab } from "../../platform/fresh-database";
import { begin, finished, fire, init, play, present } from "./play/play";

beforeEach(emptyBrowser);
afterEach(() => vi.unstubAllGlobals());

const frozen = (name) =>
  JSON.parse(readFileSync(new URL(`../../frozen/${name}.json`, import.meta.url), "utf8"));
const practiceTab = async () => ({
  ...(await openTab()),
  ...(await import("../../../src/modes/practice/practice-store")),
});
const KEY = "practice/round/round";

test("a round and settings that version 1 stored resume at the same shot", async () => {
  const tab = await practiceTab();
  await tab.write("documents", KEY, frozen("round-in-progress-1"));
  await tab.write("documents", "practice/settings", frozen("practice-settings-1"));
  const [saved, settings] = [await tab.keptRound("round").read(), await tab.keptSettings.read()];
  expect(present(init({ saved: saved.value, settings: settings.value })).panel).toMatchObject({
    count: "Shot 2 of 10",
    step: "placed",
    story: [expect.stringContaining("31.5″")],
    settings: { theme: "fantasy", size: { width: 48, depth: 48 }, rule: true },
  });
});

test("a tab that is behind, or began a rival round, is told of the stored one", async () => {
  const kept = (await practiceTab()).keptRound("round");
  const ahead = play(begin(), fire(20)).saved;
  await kept.save(ahead);
  expect((await kept.save(begin().saved)).value).toEqual(ahead);
  expect((await kept.save(finished(begin("round", {}, "rival")).saved)).value).toEqual(ahead);
  const next = { ...begin("round", {}, "next").saved, serial: 1 };
  expect((await kept.save(next)).value).toEqual(next);
});

test("a newer round is refused by name and kept, and a damaged one is replaced", async () => {
  const tab = await practiceTab();
  const newer = { ...frozen("round-in-progress-1"), version: 2 };
  await tab.write("documents", KEY, newer);
  expect((await tab.keptRound("round").save(begin().saved)).message).toMatch(/made by a newer Fall of Shot/);
  expect((await tab.read("documents", KEY)).value).toEqual(newer);

  await tab.write("documents", KEY, { ...newer, version: 1, shots: "none" });
  expect(await tab.keptRound("round").read()).toEqual({ ok: true, value: undefined });
  expect((await tab.keptRound("round").save(begin().saved)).value).toEqual(begin().saved);
});
