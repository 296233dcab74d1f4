import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { savedTableDocument } from "../../../src/library/tables/saved-table";
import {
  deleteSavedTable,
  listSavedTables,
  readLastOpen,
  readSavedTable,
  writeSavedTable,
} from "../../../src/library/tables/table-store";
import { write } from "../../../src/platform/database";
import { READY_MADE } from "../../../src/systems/cards/ready-made";

const saved = (name, revision = 1, createdAt = 1) => ({
  table: { ...READY_MADE[0], name },
  revision,
  createdAt,
  broughtArms: false,
});

test("a save from a tab that has fallen behind writes nothing", async () => {
  await writeSavedTable("shared", saved("First"));
  expect((await writeSavedTable("shared", saved("Second", 2))).value).toBe(true);
  expect((await writeSavedTable("shared", saved("Stale", 2))).value).toBe(false);
  expect((await readSavedTable("shared")).value).toEqual(saved("Second", 2));
});

test("a deleted table can be put back", async () => {
  await writeSavedTable("gone", saved("Gone"));
  const putBack = (await deleteSavedTable("gone")).value;
  expect((await readSavedTable("gone")).ok).toBe(false);
  await putBack();
  expect((await readSavedTable("gone")).value.table.name).toBe("Gone");
});

test("a newer release's table is listed and refused by name", async () => {
  await write("tables", "newer", { ...savedTableDocument(saved("From the future", 1, 99)), version: 2 });
  expect((await listSavedTables()).value[0].name).toBe("From the future");
  expect((await readSavedTable("newer")).problem).toContain("made by a newer Fall of Shot");
});

test("what the first release stored opens", async () => {
  const frozen = JSON.parse(readFileSync("test/frozen/table-mode-store-1.json", "utf8"));
  for (const [store, values] of Object.entries(frozen))
    for (const [key, value] of Object.entries(values)) await write(store, key, value);
  expect(await readLastOpen()).toBe("saved/k3x9");
  expect((await readSavedTable("k3x9")).value).toMatchObject({
    revision: 3,
    table: { name: "Danger close" },
  });
});
