import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { simulateRounds } from "../../coach/simulated-player";
import { emptyBrowser, openTab } from "../../platform/fresh-database";

beforeEach(emptyBrowser);
afterEach(() => vi.unstubAllGlobals());

const round = { id: "r", drill: "round" };
const shot = (number, more) => ({
  number,
  at: 1000 * number,
  guess: 20,
  distance: 25,
  rated: true,
  aided: false,
  ...more,
});
const exportedBy = async (tab) => (await tab.dumpRecord()).value.rounds;

test("when two tabs fire the same shot, both are told of one guess", async () => {
  const [one, other] = [await openTab(), await openTab()];
  const answers = await Promise.all([
    one.recordShot(round, shot(1)),
    other.recordShot(round, shot(1, { guess: 25 })),
  ]);
  expect(answers.map(({ value }) => value.guess)).toEqual([20, 20]);
  expect((await other.readRound(round)).value.shots).toHaveLength(1);
});

test("a shot counts once it is measured or its round has ended", async () => {
  const tab = await openTab();
  const counting = async () =>
    [await exportedBy(tab), (await tab.recentRounds()).value].map((rounds) => rounds[0]?.shots.length ?? 0);
  await tab.recordShot(round, shot(1));
  await tab.recordShot(round, shot(2));
  expect(await counting()).toEqual([0, 0]);
  await tab.markMeasured(round, 2);
  expect(await counting()).toEqual([1, 1]);
  await tab.endRound(round);
  expect(await counting()).toEqual([2, 2]);
});

test("sealed shots leave as totals, which add nothing when they come back", async () => {
  const tab = await openTab();
  for (const number of [1, 2]) await tab.recordShot(round, shot(number, { sealed: true }));
  await tab.endRound(round);
  const rounds = await exportedBy(tab);
  expect(rounds).toEqual([{ ...round, at: 2000, shots: [], sealedTotals: { shots: 2, medianMiss: 20 } }]);
  expect((await tab.mergeIntoRecord(rounds)).value).toMatchObject({ added: 0, known: 2 });
  await tab.deleteRecord("screen");
  expect((await tab.mergeIntoRecord(rounds)).value).toMatchObject({ added: 2, known: 0 });
  expect(await exportedBy(tab)).toEqual(rounds);
});

test("an import adds what is missing and overwrites nothing", async () => {
  const tab = await openTab();
  await tab.mergeIntoRecord([{ ...round, at: 2000, shots: [shot(2)] }]);
  const merged = await tab.mergeIntoRecord([
    { ...round, at: 2000, shots: [shot(1, { guess: 9 }), shot(2, { guess: 9 })] },
    { id: "r", drill: "real-table", at: 1000, shots: [shot(1, { guess: 7 })] },
  ]);
  expect(merged.value).toEqual({ added: 2, real: 1, known: 1 });
  expect((await exportedBy(tab)).map(({ shots }) => shots.map(({ guess }) => guess))).toEqual([[9, 20], [7]]);
});

test("the record stops at 200,000 shots, and deleting it makes room", async () => {
  const tab = await openTab();
  await tab.mergeIntoRecord([
    { id: "old", drill: "round", at: 0, shots: [], sealedTotals: { shots: 199_999 } },
  ]);
  expect((await tab.mergeIntoRecord(simulateRounds({ shots: 2 }))).message).toMatch(/200,000/);
  expect(await exportedBy(tab)).toHaveLength(1);
  expect((await tab.recordShot(round, shot(1))).ok).toBe(true);
  expect((await tab.recordShot(round, shot(2))).message).toMatch(/200,000/);
  await tab.deleteRecord("screen");
  expect((await tab.recordShot(round, shot(2))).ok).toBe(true);
});

test("the end of a round reads only the latest rounds", async () => {
  const tab = await openTab();
  const rounds = simulateRounds({ shots: 600 });
  await tab.mergeIntoRecord(rounds);
  expect((await tab.recentRounds()).value).toEqual(rounds.slice(-20));
});

test("a version 1 database opens, and its damaged round is counted and kept", async () => {
  const frozen = JSON.parse(readFileSync(new URL("../../frozen/database-1.json", import.meta.url), "utf8"));
  const database = await openDB("fall-of-shot", 1, {
    upgrade: (old) => {
      old.createObjectStore("tables");
      const documents = old.createObjectStore("documents");
      for (const [key, value] of Object.entries(frozen.documents)) documents.put(value, key);
      for (const name of ["screenRounds", "realRounds"]) {
        const store = old.createObjectStore(name, { keyPath: "id" });
        store.createIndex("at", "at");
        for (const stored of frozen[name]) store.put(stored);
      }
    },
  });
  database.close();
  const tab = await openTab();
  await tab.mergeIntoRecord([{ id: "damaged", drill: "round", at: 0, shots: [shot(1)] }]);
  expect((await tab.readRecord("screen")).value).toEqual({
    rounds: frozen.screenRounds.slice(0, -1),
    damaged: 1,
  });
  expect((await tab.readRecord("real")).value.rounds).toEqual(frozen.realRounds);
});
