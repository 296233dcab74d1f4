import { expect, test } from "vitest";
import { findWeapon } from "../../src/activity/order";
import { armsInPlay, carrying, selfContained } from "../../src/library/arms/arms-in-play";
import { READY_MADE } from "../../src/systems/cards/ready-made";
import { OUR_DECK } from "../../src/systems/cards/rules/deck";
import { OUR_WEAPONS } from "../../src/systems/cards/rules/weapons";
import { battlefieldOf } from "../../src/table/battlefield";
import { contains } from "../../src/table/footprint";
import { standsIn } from "../../src/table/terrain";

const [bocage] = READY_MADE;
const weapon = (name, power) => ({ ...findWeapon("Mortar", OUR_WEAPONS), name, power });
const armed = { ...bocage, units: [{ ...bocage.units[0], weapon: "Hornet" }] };
const own = { weapons: [weapon("hornet", 2), weapon("Unused", 0)], deck: { ...OUR_DECK, name: "Mine" } };

test.each(READY_MADE)(
  "in $name, no model stands on another or inside a wall, a hedge or a house",
  (table) => {
    const { models } = battlefieldOf(table);
    const solid = table.terrain.filter(({ kind }) => ["wall", "hedge", "building"].includes(kind));
    const misplaced = models.filter(
      (model) =>
        solid.some((piece) => standsIn(piece, model)) ||
        models.some((other) => other !== model && contains(other.footprint, model)),
    );
    expect(misplaced).toEqual([]);
  },
);

test("a table travels with the player's deck and only the weapons that it names", () => {
  expect(carrying(armed, armsInPlay(armed, false, own))).toEqual({
    ...armed,
    weapons: [own.weapons[0]],
    deck: own.deck,
  });
  expect(carrying(bocage, armsInPlay(bocage, false, { weapons: own.weapons }))).toEqual(bocage);
});

test("arms that came with a table count before the player's, and a copy kept for safety after them", () => {
  const table = { ...armed, weapons: [weapon("Hornet", 0)], deck: OUR_DECK };
  expect(carrying(table, armsInPlay(table, true, own))).toEqual(table);
  expect(carrying(table, armsInPlay(table, false, own)).weapons).toEqual([own.weapons[0]]);
});

test("a saved table keeps a copy of an own weapon that it names", () => {
  expect(selfContained(armed, own).weapons).toEqual([own.weapons[0]]);
  expect(selfContained(bocage, own)).toBe(bocage);
});
