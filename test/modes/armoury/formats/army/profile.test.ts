import { expect, test } from "vitest";
import { readProfile } from "../../../../../src/modes/armoury/formats/army/profile";

const reading = (characteristics, name = "Gun") =>
  readProfile({ name, characteristics: Object.entries({ Range: "36", ...characteristics }) });

test.each([
  ["Heavy3", 3],
  ["AssaultD6", 3],
  ["Rapid2", 2],
  ["Rapid Fire 2", 2],
  ["Heavy 2D3+1", 5],
  ["Heavy D6 - 1", 2],
  ["Heavy 0", 1],
  ["Heavy (2)", 1],
])("the type %s fires %i", (Type, shots) => expect(reading({ Type }).weapon.shots).toBe(shots));

test.each([
  ['5" Round Template', 5],
  ["Massive Blast (7”)", 7],
  ["HE (1.5'')", 1.5],
  ['Melta (6")', null],
  ['Min 12"', null],
  ["Blast (2)", 3],
  ["Blaster", null],
  ["Blast; Ordnance", 5],
])("the rule %s gives a blast of %s", (Rules, blast) => expect(reading({ Rules }).weapon.blast).toBe(blast));

test("a minimum from a tag must not pass the maximum, and never replaces the range's own", () => {
  expect(reading({ Rules: "Min 48" }).reason).toBe("rangeNotUnderstood");
  expect(reading({ Range: "6-36", Rules: "Min 12" }).weapon.minRange).toBe(6);
});

test("each assumption is reported, and a stated figure is not", () => {
  expect(reading({ Range: "4/18", Type: "Heavy D3, Blast" }, "Hand mortar").assumed).toHaveLength(4);
  expect(reading({ Shots: "2", Rules: 'Indirect, HE (2")' }, "Hand mortar").assumed).toEqual([]);
});
