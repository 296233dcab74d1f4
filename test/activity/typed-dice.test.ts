import { expect, test } from "vitest";
import { namedFaces, readDice } from "../../src/activity/typed-dice";

const roll = (sides, faces?) => ({ name: "", sides, faces, dice: [{ label: "First" }, { label: "Second" }] });

test("typed dice are read as a player types them", () => {
  expect(readDice(roll(6), [" 6", "１"]).value).toEqual([6, 1]);
  expect(readDice(roll(10), ["0", "10"]).value).toEqual([10, 10]);
  expect(readDice(roll(360), ["0", "275°"]).value).toEqual([360, 275]);
  expect(readDice(roll(360), ["361", "1"]).problem).toBe("First: type a number from 1 to 360.");
  for (const bad of ["", "0", "7", "2.5", "x"])
    expect(readDice(roll(6), ["1", bad]).problem).toBe("Second: type a number from 1 to 6.");
});

test("like cards are offered once, and one must be chosen", () => {
  const cards = ["Hit", "Hit", "Dud"];
  expect(namedFaces(cards)).toEqual([
    { face: 1, name: "Hit" },
    { face: 3, name: "Dud" },
  ]);
  expect(readDice(roll(3, cards), ["3", ""]).problem).toBe("Second: choose one.");
});
