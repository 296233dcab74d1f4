import { afterEach, beforeEach, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { formatOf } from "../../src/formats/format";
import { emptyBrowser, fillStore, openTab } from "./fresh-database";

const format = formatOf("list", 1, z.object({ names: z.array(z.string()), seed: z.optional(z.number()) }));
const LIST = {
  key: "list",
  title: "list",
  format,
  empty: () => ({ seed: Math.random(), names: [] }),
  inBackup: true,
};
const MERGING = {
  ...LIST,
  merge: (held, arriving) => ({ names: [...new Set([...held.names, ...arriving.names])] }),
};
const MANY = { ...LIST, key: "lists/", empty: () => undefined };
const adding = (name) => (list) => ({ ...list, names: [...(list?.names ?? []), name] });

async function opened(kind = LIST, id = "") {
  const tab = await openTab();
  const own = Object.assign(new EventTarget(), { visibilityState: "visible" });
  vi.stubGlobal("document", own);
  vi.stubGlobal("addEventListener", own.addEventListener.bind(own));
  const list = tab.documentOf(kind, id);
  await list.settled();
  /** Ends the tab: nothing that it has asked of the store is kept. */
  const close = (event = "pagehide") => {
    own.visibilityState = event === "pagehide" ? "visible" : "hidden";
    own.dispatchEvent(new Event(event));
    vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementationOnce(() => ({
      done: new Promise(() => {}),
      objectStore: () => ({ get: () => new Promise(() => {}) }),
    }));
  };
  return { ...tab, list, close };
}

const storedNames = async (kind = LIST, id = "") => (await opened(kind, id)).list.get()?.names;

beforeEach(() => {
  emptyBrowser();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test("a change shows at once, is made again on what another tab saved, and is kept", async () => {
  const [one, other] = [await opened(), await opened()];
  const saves = [one.list.change(adding("Ann")), other.list.change(adding("Bo"))];
  expect(other.list.get().names).toEqual(["Bo"]);
  saves.push(one.list.change(adding("Cy")));
  await Promise.all(saves);
  expect((await storedNames()).toSorted()).toEqual(["Ann", "Bo", "Cy"]);
});

test("a change made before the store has answered is made on what it holds", async () => {
  await (await opened()).list.change(adding("Ann"));
  const { value } = await (await openTab()).documentOf(LIST).change(adding("Bo"));
  expect(value.names).toEqual(["Ann", "Bo"]);
});

test("a value keeps its identity, and what is not stored of it, until another tab saves", async () => {
  const { list } = await opened({
    ...LIST,
    format: { ...format, write: ({ names }) => format.write({ names }) },
  });
  await list.change(adding("Ann"));
  const { value } = await list.change((held) => ({ ...held, refusal: "no" }));
  expect(value.refusal).toBe("no");
  expect((await list.settled()).value).toBe(value);
});

test.each(["pagehide", "visibilitychange"])("a change outlives a %s in the same instant", async (event) => {
  for (const name of ["Ann", "Bo"]) {
    const { list, close } = await opened();
    list.change(adding(name));
    close(event);
  }
  expect(await storedNames()).toEqual(["Ann", "Bo"]);
  expect(Object.keys(localStorage)).toEqual([]);
});

test("so does a deletion", async () => {
  const { list, close } = await opened(MANY, "a");
  await list.change(adding("Ann"));
  list.change(() => undefined);
  close();
  expect((await (await openTab()).listDocuments(MANY)).entries).toEqual([]);
});

test.each([
  [MERGING, ["Bo", "Ann"]],
  [LIST, ["Bo"]],
])("a closed tab's note never replaces what it had not seen", async (kind, names) => {
  const late = await opened(kind);
  await (await opened(kind)).list.change(adding("Bo"));
  late.list.change(adding("Ann"));
  late.close();
  expect(await storedNames(kind)).toEqual(names);
});

test.each([
  ["Ann", [["Bo"], ["Ann"]]],
  ["Bo", [["Bo"]]],
])(
  "a closed tab's note that cannot be merged is kept beside the other, if it adds anything",
  async (name, all) => {
    const kind = { ...MANY, holdsAllOf: (held, { names }) => names.every((one) => held.names.includes(one)) };
    const late = await opened(kind, "a");
    await (await opened(kind, "a")).list.change(adding("Bo"));
    late.list.change(adding(name));
    late.close();
    for (const _ of [1, 2]) {
      const { entries } = await (await openTab()).listDocuments(kind);
      expect(entries.map(([, { names }]) => names)).toEqual(all);
    }
  },
);

test("what a full store refuses is shown, listed, kept over reloads, and saved once when there is room", async () => {
  const first = await opened(MANY, "a");
  const makeRoom = fillStore();
  expect((await first.list.change(adding("Ann"))).trouble).toMatch(/storage is full/);
  const second = await opened(MANY, "a");
  await second.list.change(adding("Bo"));
  expect((await (await openTab()).listDocuments(MANY)).entries).toMatchObject([
    ["a", { names: ["Ann", "Bo"] }],
  ]);
  makeRoom();
  expect(await storedNames(MANY, "a")).toEqual(["Ann", "Bo"]);
  await Promise.all([first.list.settled(), second.list.settled()]);
  expect(await storedNames(MANY, "a")).toEqual(["Ann", "Bo"]);
});

test("a refused change is offered again with no help from the player", async () => {
  const { list } = await opened();
  const makeRoom = fillStore();
  await list.change(adding("Ann"));
  makeRoom();
  await vi.advanceTimersByTimeAsync(3000);
  await vi.waitFor(() => expect(list.state().trouble).toBeNull());
  expect(list.isSaved()).toBe(true);
});

const storing = async (key, value) =>
  (await openTab()).transact(["documents"], "readwrite", (all) =>
    all.objectStore("documents").put(value, key),
  );

test("a damaged value is reported, does not block a new one, and is kept", async () => {
  const damaged = format.write({ names: 7 });
  await storing("list", damaged);
  const { list, readAll } = await opened();
  expect(list.state().trouble).toMatch(/Your saved list was not opened. Names is 7/);
  expect((await list.change(adding("Ann"))).trouble).toMatch(/was not opened/);
  expect((await list.change(adding("Bo"))).trouble).toBeNull();
  expect(await storedNames()).toEqual(["Ann", "Bo"]);
  expect((await readAll("documents", "damaged/")).value).toEqual([[expect.any(String), damaged]]);
});

test("a damaged value is listed, and can be deleted", async () => {
  await storing("lists/a", "scribble");
  const { list, listDocuments } = await opened(MANY, "a");
  expect((await listDocuments(MANY)).entries).toEqual([["a", "scribble"]]);
  await list.change(() => undefined);
  expect((await listDocuments(MANY)).entries).toEqual([]);
});

test("a newer release's value is never overwritten", async () => {
  await storing("list", { version: 2 });
  const { list, readAll } = await opened();
  expect((await list.change(adding("Ann"))).trouble).toMatch(/made by a newer Fall of Shot/);
  expect((await readAll("documents")).value).toEqual([["list", { version: 2 }]]);
});

test("a kind's listener hears of a change, and not of a listing", async () => {
  const { list, listDocuments, onDocumentsChange } = await opened(MANY, "a");
  const listener = vi.fn();
  onDocumentsChange(MANY, listener);
  await list.change(adding("Ann"));
  await listDocuments(MANY);
  await list.settled();
  expect(listener).toHaveBeenCalledOnce();
});
