import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { findWeapon } from "../../../src/activity/order";
import { saveWeapon } from "../../../src/library/arms/changes";
import { OUR_DECK } from "../../../src/systems/cards/rules/deck";
import { OUR_WEAPONS } from "../../../src/systems/cards/rules/weapons";
import { emptyBrowser, openTab } from "../../platform/fresh-database";

beforeEach(emptyBrowser);
afterEach(() => vi.unstubAllGlobals());

const gun = (name, maxRange = 24) => ({ ...findWeapon("Rifle", OUR_WEAPONS), name, maxRange });
const names = ({ weapons }) => weapons.map(({ name }) => name);

async function armouryTab() {
  await openTab();
  const tab = {
    ...(await import("../../../src/library/arms/own-arms")),
    ...(await import("../../../src/library/arms/keep-arms")),
  };
  return { ...tab, add: (weapon) => tab.changeArmoury((armoury) => saveWeapon(armoury, weapon)) };
}

test("two tabs that add weapons at once keep each other's", async () => {
  const [one, other] = [await armouryTab(), await armouryTab()];
  await Promise.all([one.add(gun("A")), other.add(gun("B")), one.add(gun("C"))]);
  expect(names(await (await armouryTab()).loadOwnArms()).sort()).toEqual(["A", "B", "C"]);
});

test("a change that cannot be stored still holds in the tab, and is stored with the next one", async () => {
  const working = indexedDB;
  vi.stubGlobal("indexedDB", undefined);
  const tab = await armouryTab();
  const unsaved = await tab.add(gun("A"));
  expect([names(unsaved), unsaved.trouble]).toEqual([["A"], expect.stringContaining("storage")]);
  vi.stubGlobal("indexedDB", working);
  expect((await tab.add(gun("B"))).trouble).toBeNull();
  expect(names(await (await armouryTab()).loadOwnArms())).toEqual(["A", "B"]);
});

test("keeping a table's arms overwrites nothing, and leaves the deck in use alone", async () => {
  const tab = await armouryTab();
  await tab.add(gun("A"));
  const table = { weapons: [gun("A", 30)], deck: { ...OUR_DECK, name: "Theirs" } };
  expect(await tab.keepArms(table)).toContain("Added 1 weapon and 1 deck");
  expect(await tab.keepArms(table)).toContain("already");
  expect(await tab.loadOwnArms()).toMatchObject({ weapons: [gun("A"), gun("A (2)", 30)], deck: undefined });
});
