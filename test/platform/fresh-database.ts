import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { onTestFinished, vi } from "vitest";

/** The platform's modules as a newly opened tab has them. Tabs share the browser's store. */
export async function openTab() {
  vi.resetModules();
  // Test files share their modules, so the next file would otherwise inherit this tab's open database.
  onTestFinished(() => void vi.resetModules());
  const database = await import("../../src/platform/database");
  return {
    ...database,
    /** Puts a raw value in a store, as an earlier release or a fault might have. */
    plant: (store, key, value) =>
      database.transact([store], "readwrite", (all) => all.objectStore(store).put(value, key)),
    ...(await import("../../src/platform/document")),
    ...(await import("../../src/platform/document-list")),
    ...(await import("../../src/library/record/record-edits")),
    ...(await import("../../src/library/record/record-store")),
    ...(await import("../../src/library/record/record-transfer")),
  };
}

class Storage {
  getItem(name) {
    return this[name] ?? null;
  }
  setItem(name, text) {
    this[name] = text;
  }
  removeItem(name) {
    delete this[name];
  }
}

export function emptyBrowser() {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("BroadcastChannel", undefined);
  vi.stubGlobal("localStorage", new Storage());
}

/** Refuses every write until the function that it returns is called. */
export function fillStore() {
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("No room", "QuotaExceededError");
  });
  onTestFinished(() => put.mockRestore());
  return () => put.mockRestore();
}
