import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { emptyBrowser, openTab } from "../../platform/fresh-database";

beforeEach(emptyBrowser);
afterEach(() => vi.unstubAllGlobals());

const shot = { number: 1, at: 5, guess: 20, distance: 25, rated: true, aided: false };

test("a summary reads only the latest rounds of a long record, but every Daily", async () => {
  const tab = await openTab();
  const { latestRounds, readDailies } = await import("../../../src/library/record/record-history");
  const add = (rounds) => tab.mergeIntoRecord({ rounds, damaged: [] });
  await add([{ id: "daily-2020-01-01", drill: "daily", at: 0, shots: [shot] }]);
  expect(await latestRounds()).toMatchObject({ isWhole: true, rounds: [{ drill: "daily" }] });
  await add(
    Array.from({ length: 1005 }, (_, at) => ({ id: `r${at}`, drill: "round", at: at + 1, shots: [shot] })),
  );
  const { rounds, isWhole } = await latestRounds();
  expect([isWhole, rounds.length, rounds.at(-1).id]).toEqual([false, 1001, "r1004"]);
  expect((await readDailies()).map(({ id }) => id)).toEqual(["daily-2020-01-01"]);
});

test("a real-table shot is replaced, removed and put back, but not over another tab's change", async () => {
  const tab = await openTab();
  const { readRecord, replaceShot } = await import("../../../src/library/record/record-transfer");
  const round = { id: "real-1", drill: "real-table", at: 5, shots: [shot] };
  const fixed = { ...shot, distance: 21 };
  await tab.mergeIntoRecord({ rounds: [round], damaged: [] });
  expect(await replaceShot(round, shot, fixed)).toBeUndefined();
  expect(await replaceShot(round, shot, null)).toMatch(/changed since/);
  await replaceShot(round, fixed, null);
  expect((await readRecord("real")).rounds).toEqual([]);
  await replaceShot(round, null, shot);
  expect((await readRecord("real")).rounds).toEqual([round]);
});
