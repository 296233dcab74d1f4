import { expect, test } from "vitest";
import { findWeapon } from "../../src/activity/order";
import {
  carrying,
  copiesIn,
  followingArmoury,
  inPlay,
  withoutCopies,
} from "../../src/library/arms/arms-in-play";
import { saveWeapon } from "../../src/library/arms/changes";
import { checkTable, tableDocument } from "../../src/library/tables/table-file";
import { READY_MADE } from "../../src/systems/cards/ready-made";
import { OUR_DECK } from "../../src/systems/cards/rules/deck";
import { OUR_WEAPONS } from "../../src/systems/cards/rules/weapons";
import { battlefieldOf } from "../../src/table/battlefield";
import { contains } from "../../src/table/footprint";
import { standsIn } from "../../src/table/terrain";

const [bocage] = READY_MADE;
const weapon = (name, power) => ({ ...findWeapon("Mortar", OUR_WEAPONS), name, power });
const armed = { ...bocage, units: [{ ...bocage.units[0], weapon: "Hornet" }] };
const armsOf = (armoury) => ({ armoury, weapons: armoury.weapons, deck: armoury.decks[0] });
const own = armsOf({
  weapons: [weapon("hornet", 2), weapon("Unused", 0)],
  decks: [{ ...OUR_DECK, name: "Mine" }],
});
const none = armsOf({ weapons: [], decks: [] });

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

test("a game gets every own weapon, and a file the player's deck and only the weapons that it names", () => {
  expect(inPlay(armed, own)).toEqual({ ...armed, weapons: own.weapons, deck: own.deck });
  expect(carrying(inPlay(armed, own))).toEqual({ ...armed, weapons: [own.weapons[0]], deck: own.deck });
  expect(followingArmoury(bocage, [], own)).toBe(bocage);
});

test("a saved table follows a weapon through new figures and a new name, and keeps the last when it is deleted", () => {
  const saved = followingArmoury(armed, [], own);
  const renamed = armsOf(saveWeapon(own.armoury, weapon("Wasp", 1), "hornet"));
  const later = followingArmoury(saved, [], renamed);
  expect(later).toMatchObject({ units: [{ weapon: "Wasp" }], weapons: [weapon("Wasp", 1)] });
  expect(copiesIn(later, renamed).weapons).toEqual([]);
  expect(followingArmoury(later, [], none)).toBe(later);
  expect(copiesIn(later, none).weapons).toEqual([weapon("Wasp", 1)]);
  expect(withoutCopies(later, none)).toBeNull();
});

test("arms that came with a table count before the player's, until they are given up", () => {
  const table = { ...armed, weapons: [weapon("Hornet", 0)], deck: OUR_DECK };
  expect(carrying(inPlay(followingArmoury(table, ["Hornet"], own), own))).toEqual(table);
  expect(copiesIn(table, own)).toEqual({ weapons: table.weapons, deck: OUR_DECK });
  const givenUp = followingArmoury(withoutCopies(table, own), [], own);
  expect(carrying(inPlay(givenUp, own))).toMatchObject({ weapons: [{ power: 2 }], deck: { name: "Mine" } });
});

test("a table is never saved naming a weapon that is nowhere", () => {
  expect(checkTable(tableDocument(followingArmoury(armed, [], none))).ok).toBe(true);
});
