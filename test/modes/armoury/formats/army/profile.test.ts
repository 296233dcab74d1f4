import { expect, test } from "vitest";
import { readProfile } from "../../../../../src/modes/armoury/formats/army/profile";
import { textOf } from "../../../../../src/modes/armoury/formats/army/profile-text";
import { CENTIMETRES, INCHES } from "../../../../../src/table/lengths";

const readOnly = (characteristics, name = "Gun", unit = INCHES) =>
  readProfile(textOf({ name, characteristics: Object.entries(characteristics) }), unit);
const reading = (characteristics, name) => readOnly({ Range: "36", ...characteristics }, name);
const rangeOf = ({ weapon: { fire, minRange, maxRange } }) => [
  fire,
  minRange,
  maxRange && Number(maxRange.toFixed(1)),
];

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
  ["Apocalyptic Blast", 10],
  ["apocalyptic mega blast", 15],
  ['10" Apocalyptic Blast', 10],
  ['Blast (2" radius)', 4],
  ["Blast (12.7 cm)", 5],
  ["No Blast", null],
  ["Place the small round template over the target", 3],
  ["Whoever is under a 4-inch template is hit", 4],
  ['It never uses the 5" blast template', null],
  ['Models within 6" of the blast must flee', null],
])("the rule %s gives a blast of %s", (Rules, blast) => expect(reading({ Rules }).weapon.blast).toBe(blast));

test.each([
  [{ Range: "32” / 80 CM" }, "D", 0, 32],
  [{ Range: '80cm/32"' }, "D", 0, 32],
  [{ Range: '32" (80cm)' }, "D", 0, 32],
  [{ Range: '8"/20cm - 36"/90cm' }, "D", 8, 36],
  [{ Range: '8-36"/20-90cm' }, "D", 8, 36],
  [{ Range: "15/30cm" }, "D", 0, 11.8],
  [{ Range: "25,4cm-127cm" }, "D", 10, 50],
  [{ Range: "12 to 48 inches" }, "D", 12, 48],
  [{ Range: 'Up to 16"' }, "D", 0, 16],
  [{ Range: "<15" }, "D", 0, 15],
  [{ Range: ">30-45" }, "D", 30, 45],
  [{ Range: '9" / Melee' }, "D", 0, 9],
  [{ Range: "6-INFINITE" }, "D", 6, null],
  [{ Range: '0"/25"-60"' }, "DI", 25, 60],
  [{ Range: '48" (24-72)' }, "DI", 24, 72],
  [{ "Portée (cm)": "127" }, "D", 0, 50],
  [{ REICHWEITE: "24" }, "D", 0, 24],
  [{ "Range (short)": "12", "Range (long)": "30" }, "D", 0, 30],
  [{ "Rng S": '8"', "Rng L": '24"' }, "D", 0, 24],
  [{ "Short Range": '*24"', "Long Range": "-" }, "D", 0, 24],
  [{ "Min Range": "6", "Max Range": "40" }, "D", 6, 40],
  [{ Range: "40", "Rate of Fire": "Salvo" }, "I", 0, 40],
  [{ Range: "24", Type: "Salvo 2/4" }, "D", 0, 24],
  [{ Range: "40", Notes: "This engine fires like a stone thrower" }, "I", 0, 40],
  [{ Range: "40", Notes: "It can target units that it cannot see" }, "I", 0, 40],
  [{ Range: "40", Notes: "It cannot target units that are not visible" }, "D", 0, 40],
])("%j is %s, from %s to %s", (characteristics, ...expected) =>
  expect(rangeOf(readOnly(characteristics))).toEqual(expected),
);

test("the file's unit is for bare figures and for a range in both units", () => {
  const inCentimetres = (Range) => rangeOf(readOnly({ Range }, "Gun", CENTIMETRES))[2];
  expect(["127", '28"/70cm', '24"'].map(inCentimetres)).toEqual([50, 27.6, 24]);
});

test.each([
  [{ Range: '24" 6"' }],
  [{ Range: "30cm\n15cm" }],
  [{ Range: "24 1/2" }],
  [{ Range: '48" (min-12)' }],
  [{ Range: '30cm-48"' }],
  [{ "Range (hexes)": "12" }],
  [{ "Short Range": "30", "Long Range": "X" }],
  [{ "Firing distance": "24" }],
  [{ Range: "36", Rules: "Min 48" }],
])("%j is not understood, and not misread", (characteristics) =>
  expect(readOnly(characteristics).reason).toContain("range not understood"),
);

test("a minimum from a tag never replaces the range's own", () => {
  expect(reading({ Range: "6-36", Rules: "Min 12" }).weapon.minRange).toBe(6);
});

test.each([
  [{ "Halted ROF": "-", "Moving ROF": "4" }, 4],
  [{ FP: "3+", ROF: "2" }, 2],
  [{ Rules: "Multiple Shots (D3+3)" }, 5],
  [{ Rules: "Multiple Shots (2D6-1)" }, 6],
  [{ Rules: "Multiple Shots (BRB-12)" }, 1],
  [{ Rules: "Multiple Shots (p12)" }, 1],
  [{ Rules: "Multiple Shots (3)(BRB-12)" }, 3],
  [{ Rules: "Multiple Shots (3) (see page 12)" }, 3],
  [{ Rules: "Multiple Shots (3) [Rulebook, p. 12]" }, 3],
  [{ Rules: "Multiple Shots (max-3)" }, 3],
  [{ Shots: "(see p. 12) 2" }, 2],
  [{ Shots: "2, see page 12" }, 2],
  [{ Rules: "RF3, Light Support" }, 3],
  [{ Type: 'Heavy 2.5" Blast' }, 1],
])("%j fires %i", (characteristics, shots) => expect(reading(characteristics).weapon.shots).toBe(shots));

test.each([
  [{ Shots: "* (see p. 12)" }],
  [{ ROF: "Special (BRB-12)" }],
  [{ ROF: "Special (AB-12)" }],
  [{ Shots: "See note 3" }],
  [{ Shots: "Special, pp. 12-13" }],
  [{ Rules: "Multiple Shots (see rule 4.2)" }],
])("%j gives no number of shots, and says so", (characteristics) => {
  const { weapon, assumed } = reading(characteristics);
  expect(weapon.shots).toBe(1);
  expect(assumed).toEqual([expect.stringContaining("no other number")]);
});

test("each assumption is reported, and a stated figure is not", () => {
  expect(reading({ Range: "4/18", Type: "Heavy D3, Blast" }, "Hand mortar").assumed).toHaveLength(4);
  expect(
    reading({ Shots: "1", Notes: 'It shoots as a stone thrower. It uses the 5" template' }).assumed,
  ).toEqual([expect.stringContaining("“as a stone thrower”"), expect.stringContaining("prose")]);
  expect(reading({ Shots: "2", Rules: 'Indirect, HE (2")' }, "Hand mortar").assumed).toEqual([]);
});
