import fc from "fast-check";
import { expect, test } from "vitest";
import { findWeapon, weaponKey } from "../../../src/activity/order";
import {
  ARMOURY_FORMAT,
  ARMOURY_LIMITS,
  EMPTY_ARMOURY,
  ownWeaponNamed,
} from "../../../src/library/arms/armoury-document";
import {
  chooseDeck,
  figuresOfWeapon,
  merge,
  removeDeck,
  saveDeck,
  saveWeapon,
} from "../../../src/library/arms/changes";
import {
  checkDraft,
  draftOf,
  withNewRow,
  withoutRow,
  withRowChanged,
} from "../../../src/modes/armoury/play/deck-draft";
import { checkForm, copyOf, editOf } from "../../../src/modes/armoury/play/weapon-form";
import { OUR_DECK } from "../../../src/systems/cards/rules/deck";
import { OUR_WEAPONS } from "../../../src/systems/cards/rules/weapons";
import { INCHES } from "../../../src/table/lengths";
import { anyDeck, anyWeapon } from "../../modes/armoury/formats/arbitrary-arms";

const gun = (name, maxRange = 24) => ({ ...findWeapon("Rifle", OUR_WEAPONS), name, maxRange });
const holding = (...weapons) => ({ weapons, decks: [] });
const names = ({ weapons }) => weapons.map(({ name }) => name);

test("a merge keeps what is there, loses no arrival, keeps names apart, and adds nothing the second time", () => {
  const clashingName = fc.constantFrom("Gun", "gun", "Gun (2)", "Gun (3)", "x".repeat(200));
  const clashing = fc.array(fc.tuple(anyWeapon, clashingName).map(([weapon, name]) => ({ ...weapon, name })));
  fc.assert(
    fc.property(clashing, clashing, (first, second) => {
      const before = merge(EMPTY_ARMOURY, { weapons: first }).armoury;
      const after = merge(before, { weapons: second }).armoury;
      expect(after.weapons.slice(0, before.weapons.length)).toEqual(before.weapons);
      expect(after.weapons.map(figuresOfWeapon)).toEqual(expect.arrayContaining(second.map(figuresOfWeapon)));
      expect(new Set(names(after).map(weaponKey)).size).toBe(after.weapons.length);
      expect(ARMOURY_FORMAT.read(ARMOURY_FORMAT.write(after)).ok).toBe(true);
      expect(merge(after, { weapons: second }).armoury).toBe(after);
    }),
  );
});

test("thousands of namesakes each gain their own number", () => {
  const weapons = Array.from({ length: 20_000 }, (_, at) => gun("Gun", 1 + at / 100));
  expect(names(merge(EMPTY_ARMOURY, { weapons }).armoury).at(-1)).toBe("Gun (20000)");
});

test("a merge past the limit adds nothing and names the limit", () => {
  const weapons = Array.from({ length: ARMOURY_LIMITS.weapons + 1 }, (_, at) => gun(`Gun ${at}`));
  expect(merge(EMPTY_ARMOURY, { weapons })).toMatchObject({
    armoury: EMPTY_ARMOURY,
    refusal: expect.stringContaining("50,000"),
  });
});

test("an edit keeps its place, and never overwrites a weapon that another tab has added", () => {
  const before = holding(gun("A"), gun("B"), gun("C"));
  expect(names(saveWeapon(before, gun("Z"), "B"))).toEqual(["A", "Z", "C"]);
  expect(names(saveWeapon(before, gun("C", 30), "B"))).toEqual(["A", "C (2)", "C"]);
});

test("the form explains a contradiction and a taken name beside their fields", () => {
  const draft = editOf(gun("A"));
  const { problems } = checkForm(
    { ...draft, fields: { ...draft.fields, name: "b", fire: "I" } },
    [gun("A"), gun("B")],
    INCHES,
  );
  expect(Object.keys(problems).sort()).toEqual(["blast", "name"]);
  expect(checkForm(draft, [gun("A")], INCHES).weapon).toEqual(gun("A"));
});

test("a copy takes the next free name", () => {
  expect(copyOf(findWeapon("Mortar", OUR_WEAPONS), OUR_WEAPONS).fields.name).toBe("Mortar (2)");
  expect(copyOf(gun("A (2)"), [gun("A (2)")]).fields.name).toBe("A (3)");
});

test("restoring our deck keeps the player's own, and deleting the deck in use restores ours", () => {
  const own = saveDeck(EMPTY_ARMOURY, { ...OUR_DECK, name: "Mine" });
  expect(own.deckInUse).toBe("Mine");
  expect(chooseDeck(own)).toEqual({ weapons: [], decks: own.decks });
  expect(removeDeck(own, "Mine")).toEqual(EMPTY_ARMOURY);
});

test("a deck passes through the editor unchanged", () => {
  fc.assert(
    fc.property(anyDeck, (deck) => {
      expect(checkDraft(draftOf(deck)).deck).toEqual(deck);
    }),
    { examples: [[OUR_DECK]] },
  );
});

test("the deck editor names each fault, and gives no deck until all are mended", () => {
  const one = draftOf({ ...OUR_DECK, cards: [{ damage: "solid" }] });
  const faulty = checkDraft(
    withRowChanged(withNewRow(one), 1, { copies: "0", fall: "left", damage: "text" }),
  );
  expect(faulty.deck).toBeUndefined();
  expect(faulty.rowProblems.map(Object.keys)).toEqual([[], ["copies", "distance", "text"]]);
  expect(checkDraft(withoutRow(one, 0)).sizeProblem).toContain("at least one");
  expect(checkDraft(withRowChanged(withNewRow(one), 1, { copies: "500" })).sizeProblem).toContain("has 501");
});

test("a weapon is found by any former name, until another takes it; a name of ours is never followed", () => {
  const rename = (armoury, was, name) => saveWeapon(armoury, { ...OUR_WEAPONS[0], name }, was);
  const twice = rename(rename(rename(EMPTY_ARMOURY, undefined, "Lobber"), "Lobber", "Big"), "Big", "Bigger");
  const found = (armoury, name) => ownWeaponNamed(chooseDeck(armoury), name)?.name;
  expect(["lobber", "Big", "constructor"].map((name) => found(twice, name))).toEqual([
    "Bigger",
    "Bigger",
    undefined,
  ]);
  expect(found(saveWeapon(twice, { ...OUR_WEAPONS[0], name: "Big" }), "Big")).toBe("Big");
  expect(found(rename(rename(twice, "Bigger", "Rifle"), "Rifle", "Mine"), "Rifle")).toBeUndefined();
});
