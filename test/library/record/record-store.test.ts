import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { simulateRounds } from "../../coach/simulated-player";
import { emptyBrowser, fillStore, openTab } from "../../platform/fresh-database";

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
const exportedBy = async (tab) => (await tab.readBothRecords()).rounds;
const importing = (tab, rounds) => tab.mergeIntoRecord({ rounds, damaged: [] });

test("when two tabs fire the same shot, both are told of one guess", async () => {
  const [one, other] = [await openTab(), await openTab()];
  const answers = await Promise.all([
    one.recordShot(round, shot(1)),
    other.recordShot(round, shot(1, { guess: 25 })),
  ]);
  expect(answers.map(({ guess }) => guess)).toEqual([20, 20]);
  expect((await other.readRound(round)).shots).toHaveLength(1);
});

test("a shot counts once it is measured or its round has ended", async () => {
  const tab = await openTab();
  const counting = async () => (await tab.recentRounds())[0].shots.length;
  await tab.recordShot(round, shot(1));
  await tab.recordShot(round, shot(2));
  expect(await counting()).toBe(0);
  await tab.markMeasured(round, 2);
  expect(await counting()).toBe(1);
  await tab.endRound(round);
  expect(await counting()).toBe(2);
});

test("an old file's sealed totals add nothing to the shots, and give way to them", async () => {
  const tab = await openTab();
  const whole = { ...round, at: 2000, shots: [1, 2].map((number) => shot(number, { sealed: true })) };
  const totals = { ...whole, shots: [], sealedTotals: { shots: 2, medianMiss: 20 } };
  for (const arriving of [totals, whole, totals]) await importing(tab, [arriving]);
  expect(await exportedBy(tab)).toEqual([whole]);
});

test("a shot that was unmeasured in one file counts once another has it measured", async () => {
  const tab = await openTab();
  for (const withheld of [true, undefined, true])
    await importing(tab, [{ ...round, at: 1000, shots: [shot(1, { withheld })] }]);
  expect((await tab.recentRounds())[0].shots).toHaveLength(1);
});

test("shots that a full store refuses are shown, outlive the tab, and are written once there is room", async () => {
  const tab = await openTab();
  const makeRoom = fillStore();
  await tab.recordShot(round, shot(1));
  await tab.markMeasured(round, 1);
  expect(tab.useRecordTrouble.getState()).toMatch(/storage is full/);
  const rounds = [{ ...round, at: 1000, shots: [shot(1)] }];
  const next = await openTab();
  expect(await exportedBy(next)).toEqual(rounds);
  makeRoom();
  await Promise.all([next.writeEdits(), tab.writeEdits()]);
  expect((await next.readAll("screenRounds")).value).toEqual([["r", rounds[0]]]);
  expect(tab.useRecordTrouble.getState()).toBeNull();
});

test("an import adds what is missing and overwrites nothing", async () => {
  const tab = await openTab();
  await importing(tab, [{ ...round, at: 2000, shots: [shot(2)] }]);
  const merged = await importing(tab, [
    { ...round, at: 2000, shots: [shot(1, { guess: 9 }), shot(2, { guess: 9 })] },
    { id: "r", drill: "real-table", at: 1000, shots: [shot(1, { guess: 7 })] },
  ]);
  expect(merged.value).toHaveLength(2);
  expect((await exportedBy(tab)).map(({ shots }) => shots.map(({ guess }) => guess))).toEqual([[9, 20], [7]]);
});

test("the record stops at 200,000 shots, and deleting it makes room", async () => {
  const tab = await openTab();
  await importing(tab, [{ id: "old", drill: "round", at: 0, shots: [], sealedTotals: { shots: 199_999 } }]);
  expect((await importing(tab, simulateRounds({ shots: 2 }))).message).toMatch(/200,000/);
  expect(await exportedBy(tab)).toHaveLength(1);
  const troubleAfter = (number) => tab.recordShot(round, shot(number)).then(tab.useRecordTrouble.getState);
  expect(await troubleAfter(1)).toBeNull();
  expect(await troubleAfter(2)).toMatch(/200,000/);
  await tab.deleteRecord("screen");
  expect(await troubleAfter(2)).toBeNull();
});

test("the end of a round reads only the latest rounds", async () => {
  const tab = await openTab();
  const rounds = simulateRounds({ shots: 600 });
  await importing(tab, rounds);
  expect(await tab.recentRounds()).toEqual(rounds.slice(-20));
});

test("a version 1 database opens, and its damaged round is kept and blocks no other", async () => {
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
  const damaged = [{ record: "screen", round: frozen.screenRounds.at(-1) }];
  expect(await tab.readRecord("screen")).toEqual({
    rounds: frozen.screenRounds.slice(0, -1),
    damaged,
    trouble: null,
  });
  expect((await tab.readRecord("real")).rounds).toEqual(frozen.realRounds);
  await tab.recordShot({ id: "damaged", drill: "round" }, shot(1));
  const after = await tab.readRecord("screen");
  expect([after.rounds.length, after.damaged]).toEqual([frozen.screenRounds.length, damaged]);
});
