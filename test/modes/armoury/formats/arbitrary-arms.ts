import fc from "fast-check";
import { FIRE_TYPES, weaponKey } from "../../../../src/activity/order";
import { DAMAGES, DIRECTIONS, EFFECTS } from "../../../../src/systems/cards/rules/deck";

const AWKWARD = [
  "=SUM(A1)",
  "'=1",
  "+1",
  "-",
  "@x",
  'a "b", c',
  "a;b",
  "#1",
  "name",
  "<b>é</b>",
  "PK",
  "{",
  "sep=;",
];

const name = fc
  .oneof(fc.string({ unit: "grapheme", maxLength: 12 }), fc.constantFrom(...AWKWARD))
  .map((text) => text.replace(/\s+/g, " ").trim())
  .filter(Boolean);

const inches = (most) =>
  fc.oneof(fc.integer({ min: 1, max: most }), fc.double({ min: 0.01, max: most, noNaN: true }));

export const anyWeapon = fc
  .record(
    {
      name,
      fire: fc.constantFrom(...FIRE_TYPES),
      minRange: fc.oneof(fc.constant(0), inches(30)),
      maxRange: fc.option(inches(1000)),
      directRange: inches(100),
      blast: fc.option(inches(48)),
      power: fc.integer({ min: 0, max: 2 }),
      penetration: fc.option(fc.integer({ min: 0, max: 99 })),
      shots: fc.integer({ min: 1, max: 20 }),
    },
    {
      requiredKeys: ["name", "fire", "minRange", "maxRange", "blast", "power", "penetration", "shots"],
      noNullPrototype: true,
    },
  )
  .filter(({ fire, blast, minRange, maxRange }) => (fire === "D" || blast) && minRange <= (maxRange ?? 1000));

export const anyWeapons = fc.uniqueArray(anyWeapon, {
  minLength: 1,
  maxLength: 6,
  selector: (weapon) => weaponKey(weapon.name),
});

const damage = fc.constantFrom(...DAMAGES);
const anyCard = fc
  .tuple(
    fc.oneof(fc.record({ damage }), fc.record({ text: name }), fc.record({ damage, text: name })),
    fc.option(fc.record({ direction: fc.constantFrom(...DIRECTIONS), inches: inches(48) })),
  )
  .map(([result, fall]) => ({ ...result, ...fall }));

const effects = fc.array(fc.constantFrom(...EFFECTS), { minLength: 5, maxLength: 5 });

export const anyDeck = fc.record(
  {
    name,
    cards: fc.array(anyCard, { minLength: 1, maxLength: 8 }),
    damageTable: fc.record(
      { infantry: effects, soft: effects, armoured: effects },
      { noNullPrototype: true },
    ),
  },
  { noNullPrototype: true },
);
