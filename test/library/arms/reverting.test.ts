import fc from "fast-check";
import { expect, test } from "vitest";
import { EMPTY_ARMOURY, ownWeaponNamed } from "../../../src/library/arms/armoury-document";
import {
  chooseDeck,
  removeDeck,
  removeWeapons,
  replaceNamesakes,
  saveDeck,
  saveWeapon,
} from "../../../src/library/arms/changes";
import { reverted } from "../../../src/library/arms/reverting";
import { OUR_DECK } from "../../../src/systems/cards/rules/deck";
import { OUR_WEAPONS } from "../../../src/systems/cards/rules/weapons";

const gun = (name, maxRange = 24) => ({ ...OUR_WEAPONS[0], name, maxRange });
const deck = (name, size) => ({ ...OUR_DECK, name, cards: OUR_DECK.cards.slice(0, size) });
const contents = ({ weapons, decks, deckInUse }) => ({ weapons, decks, deckInUse });

test("any run of changes is undone step by step, to the same lists in the same order", () => {
  const name = fc.constantFrom("A", "B", "C");
  const changes = [
    (armoury, one, other, size) => saveWeapon(armoury, gun(one, size), other),
    (armoury, one, other) => removeWeapons(armoury, [one, other]),
    (armoury, one, _, size) => replaceNamesakes(armoury, [gun(one, size)]),
    (armoury, one, other, size) => saveDeck(armoury, deck(one, size), other),
    (armoury, one) => removeDeck(armoury, one),
    (armoury) => chooseDeck(armoury),
  ];
  const run = fc.array(fc.tuple(fc.constantFrom(...changes), name, name, fc.integer({ min: 1, max: 3 })), {
    size: "medium",
  });
  fc.assert(
    fc.property(run, (steps) => {
      const moments = [EMPTY_ARMOURY];
      for (const [change, ...given] of steps) moments.push(change(moments.at(-1), ...given));
      let now = moments.at(-1);
      while (moments.length > 1) {
        now = reverted(now, moments.at(-2), moments.pop());
        expect(contents(now)).toEqual(contents(moments.at(-1)));
      }
    }),
  );
});

test("an undo keeps what another tab has done since", () => {
  const before = { weapons: [gun("A"), gun("B")], decks: [] };
  const after = removeWeapons(before, ["A"]);
  const now = { weapons: [gun("B", 9), gun("A", 5)], decks: [] };
  expect(reverted(now, before, after).weapons).toEqual([gun("A", 5), gun("B", 9), gun("A (2)")]);
});

test("a table that followed a rename follows its undo", () => {
  const before = { weapons: [gun("A")], decks: [] };
  const after = saveWeapon(before, gun("B"), "A");
  expect(ownWeaponNamed(reverted(after, before, after), "B")).toEqual(gun("A"));
});
