import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { armouryDocument, checkArmoury } from "../../../src/library/arms/armoury-document";
import { restoredWording } from "../../../src/library/arms/wording";
import { readBackup, writeBackup } from "../../../src/library/backup/backup-file";
import { checkContest } from "../../../src/modes/club/formats/contest-record";
import * as contest from "../../../src/modes/club/play/contest";
import { damaged } from "../../modes/armoury/formats/mutations";
import { emptyBrowser, openTab } from "../../platform/fresh-database";

const FROZEN = readFileSync(new URL("../../frozen/backup-1.json", import.meta.url), "utf8");

beforeEach(emptyBrowser);
afterEach(() => vi.unstubAllGlobals());

async function newBrowser() {
  emptyBrowser();
  const tab = { ...(await openTab()), ...(await import("../../../src/library/backup/backup-store")) };
  const { value: stores } = await tab.transact(["documents"], "readonly", async ({ db }) => [
    ...db.objectStoreNames,
  ]);
  return {
    ...tab,
    restoreFile(file) {
      const backup = readBackup(Buffer.from(file));
      return backup.ok ? tab.restore(backup.value) : backup;
    },
    backUp: async () => writeBackup((await tab.readEverything()).value),
    contents: async () =>
      Object.fromEntries(
        await Promise.all(stores.map(async (store) => [store, (await tab.readAll(store)).value])),
      ),
  };
}

async function browserWith(file) {
  const browser = await newBrowser();
  expect((await browser.restoreFile(file)).problem).toBeUndefined();
  return browser;
}

test("the first release's backup still restores, and a second restore adds nothing", async () => {
  const browser = await newBrowser();
  expect(restoredWording((await browser.restoreFile(FROZEN)).value)).toBe(
    "Restored 2 shots, 1 table, 1 weapon, 1 deck, your settings and your contest.",
  );
  const once = await browser.contents();
  expect(checkArmoury(new Map(once.documents).get("armoury")).value.deckInUse).toBe("Club deck");
  expect(restoredWording((await browser.restoreFile(FROZEN)).value)).toBe("The backup has nothing to add.");
  expect(await browser.contents()).toEqual(once);
});

test("a backup carries every store of the database to another browser", async () => {
  const first = await browserWith(FROZEN);
  const contents = await first.contents();
  for (const [store, entries] of Object.entries(contents)) expect(entries, store).not.toHaveLength(0);
  const second = await browserWith((await first.backUp()).text);
  expect(await second.contents()).toEqual(contents);
});

test("a contest's unmeasured shot stays behind, and the restored contest deals another", async () => {
  const stored = JSON.parse(readFileSync(new URL("../../frozen/contest-1.json", import.meta.url), "utf8"));
  const first = await newBrowser();
  await first.write("documents", "contest", stored);
  const { text } = await first.backUp();
  expect(text).not.toMatch(/2ft|"firer"/);
  expect((await first.restoreFile(text)).value.passedOver).toEqual([]);

  const record = checkContest((await (await browserWith(text)).read("documents", "contest")).value).value;
  const { panel } = contest.present(contest.step(contest.init(record.random), { type: "load", record }));
  expect([panel.turn, panel.scores.rows[0]]).toEqual(["Ann", ["1", "Ann", "80"]]);
});

test("a restore keeps what differs here, and adds the backup's beside it", async () => {
  const mine = FROZEN.replace('"maxRange": 50', '"maxRange": 60')
    .replace('"Ford"', '"My ford"')
    .replace('"edge"', '"centre"');
  const browser = await browserWith(mine);
  const restored = (await browser.restoreFile(FROZEN)).value;
  expect(restoredWording(restored)).toMatch(/^Restored 1 table and 1 weapon\..*keeps its own settings\.$/);
  const { documents, tables } = await browser.contents();
  const ranges = new Map(documents).get("armoury").weapons.map(({ name, maxRange }) => [name, maxRange]);
  expect(ranges).toEqual([
    ["Peat lobber", 60],
    ["Peat lobber (2)", 50],
  ]);
  expect(tables.map(([, { table }]) => table.name)).toEqual(["My ford", "Ford"]);

  const tapeFrom = async () => (await browser.read("documents", "shot-settings")).value.tapeFrom;
  expect(await tapeFrom()).toBe("centre");
  const undo = await browser.swapDocuments(restored.passedOver);
  expect(await tapeFrom()).toBe("edge");
  await browser.swapDocuments(undo.value);
  expect(await tapeFrom()).toBe("centre");
});

test.each([
  ["a newer version", ['"version": 1', '"version": 2'], /made by a newer Fall of Shot/],
  ["a bad weapon", ['"shots": 3', '"shots": 30'], /armoury: Weapon 1 \(“Peat lobber”\), shots/],
  ["a bad table", ['"rifleman"', '"dragon"'], /table 1 \(“Ford”\).*dragon/],
  ["a bad shot", ['"guess": 24', '"guess": -24'], /record: Round 1, shot 1, guess/],
  ["bad settings", ['"edge"', '"rim"'], /shot-settings.*rim/],
  ["a bad contest", ['"turns"', '"shouting"'], /contest.*shouting/],
])("a backup with %s is refused by its place", (_, [sound, bad], place) => {
  expect(readBackup(Buffer.from(FROZEN.replace(sound, bad))).problem).toMatch(place);
});

test("a long list of nonsense is refused like a short one", () => {
  const nonsense = FROZEN.replace('"tables": [', `"tables": [${"1,".repeat(500_000)}`);
  expect(readBackup(Buffer.from(nonsense)).ok).toBe(false);
});

test("a newer armoury is never written over, and does not spoil a backup of the rest", async () => {
  const browser = await browserWith(FROZEN);
  const newer = { ...armouryDocument({ weapons: [], decks: [] }), version: 2 };
  await browser.write("documents", "armoury", newer);
  const before = await browser.contents();
  const { changeStoredArmoury } = await import("../../../src/library/arms/armoury-store");
  expect((await changeStoredArmoury((armoury) => ({ ...armoury }))).problem).toContain("newer");
  expect((await browser.restoreFile(FROZEN.replace('"Ford"', '"Weir"'))).problem).toContain("newer");
  expect(await browser.contents()).toEqual(before);

  const { text, unreadable } = await browser.backUp();
  expect([unreadable, JSON.parse(text).unreadable]).toEqual([1, [{ key: "armoury", value: newer }]]);
  expect(readBackup(Buffer.from(text)).value.tables).toHaveLength(1);
});

test("a write that fails undoes the whole restore", async () => {
  const browser = await newBrowser();
  const before = await browser.contents();
  const backup = readBackup(Buffer.from(FROZEN)).value;
  expect((await browser.restore({ ...backup, documents: [["unstorable", () => {}]] })).ok).toBe(false);
  expect(await browser.contents()).toEqual(before);
});

test("a round in progress stays out of the file, with its unseen distances", async () => {
  const browser = await newBrowser();
  await browser.write("documents", "practice/round/daily", { shots: [{ distance: 31.4159 }] });
  expect((await browser.backUp()).text).not.toContain("31.4159");
});

test("fuzz: a damaged backup is refused with nothing changed, or only adds", async () => {
  const browser = await browserWith(FROZEN);
  const endings = new Set();
  const property = fc.asyncProperty(damaged(FROZEN), async (bytes) => {
    const before = await browser.contents();
    const { ok } = await browser.restoreFile(bytes);
    const after = await browser.contents();
    endings.add(ok);
    if (!ok) expect(after).toEqual(before);
    expect(after.tables).toEqual(expect.arrayContaining(before.tables));
    const [was, is] = [before, after].map(({ documents }) => new Map(documents));
    expect(is.get("armoury").weapons).toEqual(expect.arrayContaining(was.get("armoury").weapons));
    expect(is.get("contest")).toEqual(was.get("contest"));
    expect(new Map(after.screenRounds).get("k3x9").shots).toEqual(
      expect.arrayContaining(new Map(before.screenRounds).get("k3x9").shots),
    );
  });
  await fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
  expect(endings).toEqual(new Set([true, false]));
});
