import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { READY_MADE } from "../../../src/systems/cards/ready-made";
import { OUR_WEAPONS } from "../../../src/systems/cards/rules/weapons";
import { emptyBrowser, fillStore, openTab } from "../../platform/fresh-database";

const [BOCAGE] = READY_MADE;
const BOCAGE_ADDRESS = `ready/cards/${encodeURIComponent(BOCAGE.name)}`;

beforeEach(emptyBrowser);
afterEach(() => vi.unstubAllGlobals());

/** A rule system whose game is a list of moves, and of the tables that it has adopted. */
const TALLY = {
  init: (table) => ({ table, moves: [] }),
  adopt: (game, table) => ({ table, moves: [...game.moves, `adopt ${table.name}`] }),
  save: ({ moves }) => ({ version: 1, moves }),
  restore: ({ moves }, table) =>
    moves ? { ok: true, value: { table, moves } } : { ok: false, problem: "No moves." },
};

async function tab(address?) {
  const app = {
    ...(await openTab()),
    ...(await import("../../../src/library/tables/open-table")),
    ...(await import("../../../src/library/tables/saved-table")),
    ...(await import("../../../src/library/tables/table-store")),
    ...(await import("../../../src/modes/table/game-home")),
  };
  await (address ? app.openAt(address) : app.ensureOpen());
  const { open, problem } = app.useOpenTable.getState();
  const game = open && app.gameHome(open, { id: "cards", playedWith: "tape" }, TALLY);
  return {
    ...app,
    open,
    problem,
    game,
    move: (move) => game.change((now) => ({ ...now, moves: [...now.moves, move] })),
    rename: (name) => open.change((saved) => ({ ...saved, table: { ...saved.table, name } })),
    names: async () => (await app.listSavedTables()).tables.map(({ name }) => name),
  };
}

test("a game on a ready-made table is kept without listing the table, and goes with the copy that an edit makes", async () => {
  const first = await tab(BOCAGE_ADDRESS);
  await first.move("fire");
  expect(await first.names()).toEqual([]);
  const reloaded = await tab();
  expect(reloaded.game.get()).toEqual({ table: BOCAGE, moves: ["fire"] });

  await reloaded.rename("Mine");
  expect(await reloaded.names()).toEqual(["Mine"]);
  expect((await tab()).game.get().moves).toEqual(["fire", "adopt Mine"]);
  expect((await tab(BOCAGE_ADDRESS)).game.get()).toEqual({ table: BOCAGE, moves: [] });
});

test("a tab that has fallen behind keeps the other's edit and moves", async () => {
  const [one, other] = [await tab(BOCAGE_ADDRESS), await tab(BOCAGE_ADDRESS)];
  await one.move("mine");
  await one.rename("Renamed");
  await other.move("theirs");
  expect((await tab()).game.get()).toMatchObject({
    table: { name: "Renamed" },
    moves: ["mine", "adopt Renamed", "theirs"],
  });
});

test("what a game changes in its table is saved with the table", async () => {
  const { game, open, names } = await tab(BOCAGE_ADDRESS);
  await game.change((now) => ({ ...now, table: { ...now.table, guessedRange: true } }));
  expect(open.get().table).toEqual({ ...BOCAGE, guessedRange: true });
  expect(await names()).toEqual([BOCAGE.name]);
});

test("a damaged game is reported and kept, and does not block a new one", async () => {
  const first = await tab(BOCAGE_ADDRESS);
  await first.move("fire");
  await first.open.change((saved) => ({
    ...saved,
    games: { cards: { ...saved.games.cards, state: { version: 1 } } },
  }));
  const { game, move, open } = await tab();
  expect(game.get().moves).toEqual([]);
  expect(game.problem()).toContain("No moves.");
  await move("again");
  expect(Object.values(open.get().games).map(({ state }) => state.moves)).toEqual([["again"], undefined]);
});

test("a table that a full store refused is still listed", async () => {
  const app = await tab();
  const makeRoom = fillStore();
  expect(await app.openAsNew({ ...BOCAGE, name: "Unsaved" })).toBe(false);
  expect(await app.names()).toEqual(["Unsaved"]);
  makeRoom();
});

test("a deleted table can be put back, though a new copy has taken its id", async () => {
  const first = await tab(BOCAGE_ADDRESS);
  await first.rename("Gone");
  const putBack = await first.deleteSavedTable(first.open.id);
  expect(await first.names()).toEqual([]);
  await (await tab(BOCAGE_ADDRESS)).rename("Later");
  await putBack();
  expect((await first.names()).sort()).toEqual(["Gone", "Later"]);
});

test("a newer release's table is listed, and refused by name", async () => {
  const app = await tab();
  await app.plant("tables", "newer", {
    format: "fall-of-shot/saved-table",
    version: 3,
    table: { name: "From the future" },
  });
  expect(await app.names()).toEqual(["From the future"]);
  expect((await tab("saved/newer")).problem).toContain("made by a newer Fall of Shot");
});

test("what the first release stored opens, and the weapons that a table brought stay its own", async () => {
  const frozen = JSON.parse(readFileSync("test/frozen/table-mode-store-1.json", "utf8"));
  const app = await openTab();
  for (const [store, values] of Object.entries(frozen))
    for (const [key, value] of Object.entries(values)) await app.plant(store, key, value);
  const { open, SAVED_TABLE } = await tab();
  expect(open.id).toBe("k3x9");
  expect(open.get().table.name).toBe("Danger close");
  const { k3x9 } = frozen.tables;
  const armed = {
    ...k3x9,
    broughtArms: true,
    table: { ...k3x9.table, weapons: [{ ...OUR_WEAPONS[0], name: "Hornet" }] },
  };
  expect(SAVED_TABLE.format.read(armed).value.brought).toEqual(["Hornet"]);
});

test("a version 2 table opens with its ids, its formation and its game, and is written as it was read", async () => {
  const frozen = JSON.parse(readFileSync("test/frozen/saved-table-2.json", "utf8"));
  await (await openTab()).plant("tables", "frozen", frozen);
  const { open, game, SAVED_TABLE } = await tab("saved/frozen");
  expect(game.get().moves).toEqual(["fire"]);
  expect(SAVED_TABLE.format.write(open.get())).toEqual(frozen);
});
