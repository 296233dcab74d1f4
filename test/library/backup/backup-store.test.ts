import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readBackup, writeBackup } from "../../../src/library/backup/backup-file";
import { damaged } from "../../modes/armoury/formats/mutations";
import { emptyBrowser, fillStore, openTab } from "../../platform/fresh-database";

const frozen = (name) => readFileSync(new URL(`../../frozen/${name}`, import.meta.url), "utf8");
const FROZEN = frozen("backup-1.json");

beforeEach(emptyBrowser);
afterEach(() => vi.unstubAllGlobals());

async function newBrowser() {
  emptyBrowser();
  const tab = { ...(await openTab()), ...(await import("../../../src/library/backup/backup-store")) };
  const { DOCUMENTS } = await import("../../../src/shell/documents");
  const { value: stores } = await tab.transact(["documents"], "readonly", async ({ db }) => [
    ...db.objectStoreNames,
  ]);
  return {
    ...tab,
    restoreFile(file) {
      const read = readBackup(Buffer.from(file));
      const backup = read.ok ? tab.checkBackup(read.value, DOCUMENTS) : read;
      return backup.ok ? tab.restore(backup.value) : backup;
    },
    backUp: async (limitBytes) =>
      Promise.all(writeBackup(await tab.gatherBackup(DOCUMENTS), limitBytes).map((file) => file.text())),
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

const titles = (list) => list.map(({ kind }) => kind.key);

test.each([
  [1, ["", "armoury", "shot-settings", "contest"]],
  [2, ["", "armoury", "shot-settings", "practice/round/", "contest"]],
])("a version %i backup restores, and a second restore adds nothing", async (version, restored) => {
  const [browser, file] = [await newBrowser(), frozen(`backup-${version}.json`)];
  const { rounds, documents } = (await browser.restoreFile(file)).value;
  expect([rounds.length, titles(documents)]).toEqual([2, restored]);
  const once = await browser.contents();
  expect(new Map(once.documents).get("armoury").deckInUse).toBe("Club deck");
  expect((await browser.restoreFile(file)).value).toMatchObject({
    rounds: [],
    documents: [],
    passedOver: [],
  });
  expect(await browser.contents()).toEqual(once);
});

test.each([
  [1, undefined],
  [2, 2500],
])("%i or more files carry everything to another browser", async (files, limitBytes) => {
  const first = await browserWith(FROZEN);
  await first.plant("documents", "contest", JSON.parse(frozen("contest-1.json")));
  await first.plant("documents", "practice/round/round", JSON.parse(frozen("round-in-progress-1.json")));
  await first.plant("documents", "practice/settings", "scribble");
  await first.plant("screenRounds", undefined, { id: "torn" });
  const backup = await first.backUp(limitBytes);
  expect(backup.length).toBeGreaterThanOrEqual(files);
  for (const kept of ["2ft", "round-in-progress", "scribble", "torn"]) expect(backup.join()).toContain(kept);

  const second = await newBrowser();
  for (const file of backup.toReversed()) expect((await second.restoreFile(file)).ok).toBe(true);
  const again = (await second.backUp()).join();
  for (const kept of ["2ft", "round-in-progress", "scribble", "torn", "Ford", "Peat", "real-a1"])
    expect(again).toContain(kept);
});

test("a backup holds the work that a full store has refused", async () => {
  const browser = await browserWith(FROZEN);
  const { CONTEST } = await import("../../../src/modes/club/contest-document");
  const makeRoom = fillStore();
  await browser.documentOf(CONTEST).change((held) => ({ ...held, players: [...held.players, "Refused"] }));
  await browser.recordShot(
    { id: "r", drill: "round" },
    { number: 1, at: 1, guess: 31.4159, distance: 2, rated: true, aided: false },
  );
  expect((await browser.backUp())[0]).toMatch(/Refused.*31\.4159/s);
  makeRoom();
  await Promise.all([browser.writeEdits(), browser.documentOf(CONTEST).settled()]);
});

test("a restore keeps what differs here, and adds the backup's beside it", async () => {
  const mine = FROZEN.replace('"maxRange": 50', '"maxRange": 60')
    .replace('"Ford"', '"My ford"')
    .replace('"edge"', '"centre"');
  const browser = await browserWith(mine);
  expect(titles((await browser.restoreFile(FROZEN)).value.passedOver)).toEqual(["shot-settings"]);
  const { documents, tables } = await browser.contents();
  const ranges = new Map(documents).get("armoury").weapons.map(({ name, maxRange }) => [name, maxRange]);
  expect(ranges).toEqual([
    ["Peat lobber", 60],
    ["Peat lobber (2)", 50],
  ]);
  expect(tables.map(([, { table }]) => table.name).sort()).toEqual(["Ford", "My ford"]);
  expect(new Map(documents).get("shot-settings").tapeFrom).toBe("centre");
});

test.each([
  ["a newer version", ['"version": 1', '"version": 3'], /made by a newer Fall of Shot/],
  ["a bad weapon", ['"shots": 3', '"shots": 30'], /armoury.*: Weapon 1 \(“Peat lobber”\), shots/],
  ["a bad table", ['"rifleman"', '"dragon"'], /table \(“t7f2”\).*dragon/],
  ["a bad shot", ['"guess": 24', '"guess": -24'], /record: Round 1, shot 1, guess/],
  ["bad settings", ['"edge"', '"rim"'], /shot-settings.*rim/],
  ["a bad contest", ['"turns"', '"shouting"'], /contest.*shouting/],
])("a backup with %s is refused by its place", async (_, [sound, bad], place) => {
  expect((await (await newBrowser()).restoreFile(FROZEN.replace(sound, bad))).problem).toMatch(place);
});

test("a long list of nonsense is refused like a short one", () => {
  const nonsense = FROZEN.replace('"tables": [', `"tables": [${"1,".repeat(500_000)}`);
  expect(readBackup(Buffer.from(nonsense)).ok).toBe(false);
});

test("a newer armoury is never written over, and does not spoil a backup of the rest", async () => {
  const browser = await browserWith(FROZEN);
  const newer = { format: "fall-of-shot/armoury", version: 2 };
  await browser.plant("documents", "armoury", newer);
  await browser.restoreFile(FROZEN.replace("Peat", "Turf"));
  expect(new Map((await browser.contents()).documents).get("armoury")).toEqual(newer);
  const { unreadable, tables } = JSON.parse((await browser.backUp())[0]);
  expect([unreadable, tables.length]).toEqual([[{ key: "documents/armoury", value: newer }], 1]);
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
  await fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
  expect(endings).toEqual(new Set([true, false]));
});

test("a photograph travels whole, and a backup's picture cannot be an address", async () => {
  const first = await newBrowser();
  for (const kind of ["photo", "picture"])
    await first.plant("documents", `${kind}/one`, JSON.parse(frozen(`${kind}-1.json`)));
  const [[file], { documents }] = [await first.backUp(), await first.contents()];
  const second = await browserWith(file);
  expect((await second.contents()).documents).toEqual(expect.arrayContaining(documents));
  const linked = file.replaceAll("data:image/jpeg;base64,", "picture.jpg#");
  expect((await second.restoreFile(linked)).problem).toContain("is not a JPEG picture");
});
