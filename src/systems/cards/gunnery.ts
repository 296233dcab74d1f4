import type { Choice, Fired, Gunnery, Resolved } from "../../activity/gunnery";
import { weaponKey } from "../../activity/order";
import type { Dice } from "../../chance/dice";
import type { Roller } from "../../chance/rolls";
import { sentences } from "../../formats/words";
import type { FigureName } from "../../table/figures";
import { cardWords, weaponFigures } from "./play/card-wording";
import { refusalWords, report, skillWords } from "./play/report";
import { fatesAfter } from "./rules/damage";
import type { Card } from "./rules/deck";
import { deckOf } from "./rules/deck";
import type { Ammunition } from "./rules/order";
import { ammunitionOf, refusalOf } from "./rules/order";
import { cardAt, fullPile, pileWithout } from "./rules/pile";
import type { Damaged, Volley } from "./rules/shot";
import { damage, fire } from "./rules/shot";
import type { Weapon } from "./rules/weapons";
import { OUR_WEAPONS, weaponsWith } from "./rules/weapons";

const AMMUNITION: Readonly<Record<Ammunition, Choice>> = {
  blast: { value: "blast", label: "Blast" },
  ap: { value: "ap", label: "Armour-piercing" },
  plain: { value: "plain", label: "Shot" },
};

/** By `weaponKey`. Any other weapon is drawn as the nearest thing of its kind. */
const OWN_FIGURES = new Map<string, FigureName>([
  ["light mortar", "mortar"],
  ["mortar", "mortar"],
  ["siege mortar", "siege-mortar"],
  ["trebuchet", "trebuchet"],
  ["nebelwerfer", "nebelwerfer"],
  ["field gun", "field-gun"],
  ["88 mm gun", "flak-gun"],
  ["self-propelled artillery", "tank"],
  ["modern missile", "truck"],
  ["tank gun", "tank"],
  ["tank hunter", "tank"],
  ["black-powder cannon", "cannon"],
]);

const diceOf = (roll: Roller): Dice => ({
  roll: (sides, purpose = "") => roll({ name: `Roll: ${purpose}`, sides, dice: [{ label: "Die" }] })[0] ?? 1,
});

/** A ranging shot strays like any other, and has no damage. */
const asSmoke = ({ direction, inches }: Card): Card =>
  direction ? { direction, inches, text: "smoke" } : { text: "Hit, smoke" };

const gunnery: Gunnery<Weapon, Fired & Volley, Resolved & Damaged> = {
  weapons: (table) => weaponsWith(table.weapons),
  carried: (unit) => unit.weapon,
  armed: (unit, weapon) => ({ ...unit, weapon }),
  describe: (weapon, lengths) =>
    sentences(`${weaponFigures(weapon, lengths)}.`, OUR_WEAPONS.includes(weapon) && "Our stand-in figures."),
  figureOf({ name, fire, blast, penetration }, isModern) {
    const own = OWN_FIGURES.get(weaponKey(name));
    if (own) return own;
    if (weaponKey(name) === "pistol") return isModern ? "officer" : "swordsman";
    if (fire === "I") return isModern ? "mortar" : "trebuchet";
    if (blast === null && penetration === null) return isModern ? "rifleman" : "archer";
    return isModern ? "field-gun" : "cannon";
  },
  ammunition(weapon) {
    const [usual, ...others] = ammunitionOf(weapon);
    return [AMMUNITION[usual], ...others.map((other) => AMMUNITION[other])];
  },
  conventions: [
    {
      key: "hitsOn",
      label: "A die hits on",
      options: [
        { value: "skillOrMore", label: "Shooting Skill or more" },
        { value: "skillOrLess", label: "Shooting Skill or less" },
      ],
    },
    {
      key: "reshuffle",
      label: "Reshuffle the deck",
      options: [
        { value: "whenEmpty", label: "When it runs out" },
        { value: "everyShot", label: "After every shot" },
      ],
    },
  ],
  deck: (table, lengths) => ({
    name: deckOf(table).name,
    cards: deckOf(table).cards.map((card) => cardWords(card, lengths)),
  }),
  goOn: "Draw card",

  refusal: refusalOf,
  fire({ field, order }, roll) {
    const volley = fire(field, order, diceOf(roll));
    return { ...volley, aimed: volley.templates.map((at) => ({ ...at, diameter: order.weapon.blast ?? 0 })) };
  },
  resolve({ field, order, pile: before }, volley, roll) {
    const deck = deckOf(field);
    let pile = before;
    const draw = (): Card => {
      const left = pile.map((index) => index + 1);
      const [face = 1] = roll({
        name: "Card",
        sides: deck.cards.length,
        left,
        dice: [{ label: "Which card did you draw?" }],
      });
      const card = cardAt(deck, face - 1);
      pile = pileWithout(deck, pile, card);
      return order.isSmoke ? asSmoke(card) : card;
    };
    const damaged = damage(field, order, volley, deck.damageTable, diceOf(roll), draw);
    return {
      ...damaged,
      falls: damaged.bursts.map(({ card, placed, fell }) => ({
        aimed: placed,
        area: { ...fell, diameter: order.weapon.blast ?? 0 },
        dud: card.damage === "dud",
      })),
      caught: damaged.harms,
      fates: fatesAfter(field.fates, damaged.harms),
      pile: order.conventions.reshuffle === "everyShot" ? fullPile(deck) : pile,
      setback: { landed: null, hit: null, miss: "missed", "out-of-reach": "out of reach" }[volley.outcome],
    };
  },
  odds: async () => (await import("./play/forecaster")).default,

  refusalWords,
  directWords: (firer, conventions) =>
    `If the tape reaches, it hits on ${skillWords({ firer, conventions })}.`,
  report,
};

export default gunnery;
