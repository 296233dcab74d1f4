import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { emptyBrowser, openTab } from "./fresh-database";

beforeEach(emptyBrowser);
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test("a transaction that fails keeps nothing", async () => {
  const tab = await openTab();
  const result = await tab.transact(["tables"], "readwrite", async (transaction) => {
    await transaction.objectStore("tables").put("farm", "a");
    throw new DOMException("No room", "QuotaExceededError");
  });
  expect(result).toMatchObject({ ok: false, trouble: "full" });
  expect((await tab.readAll("tables")).value).toEqual([]);
});

test("an open tab gives way to a newer release, and then leaves its data alone", async () => {
  const tab = await openTab();
  await tab.plant("documents", "kept", 1);
  const newer = await openDB(tab.DATABASE_NAME, 99);
  expect((await tab.plant("documents", "kept", 2)).message).toMatch(/made by a newer Fall of Shot/);
  expect(await newer.get("documents", "kept")).toBe(1);
});

test("a browser with no IndexedDB gives a warning", async () => {
  vi.stubGlobal("indexedDB", undefined);
  expect(await (await openTab()).readAll("documents")).toMatchObject({ ok: false, trouble: "missing" });
});

test("a store that never answers gives a warning, and is not waited for twice", async () => {
  const tab = await openTab();
  vi.spyOn(indexedDB, "open").mockReturnValue(new IDBOpenDBRequest());
  vi.useFakeTimers();
  const answer = tab.readAll("documents");
  await vi.runAllTimersAsync();
  expect(await answer).toMatchObject({ ok: false, trouble: "blocked" });
  expect(await tab.readAll("documents")).toMatchObject({ ok: false, trouble: "blocked" });
});
