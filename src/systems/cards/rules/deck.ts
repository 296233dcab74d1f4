import type { Body } from "../../../table/figures";

/** As the firer sees them, clockwise, 45° apart. */
export const DIRECTIONS = [
  "long",
  "long-right",
  "right",
  "short-right",
  "short",
  "short-left",
  "left",
  "long-left",
] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DAMAGES = ["dud", "glancing", "solid", "devastating"] as const;
export type Damage = (typeof DAMAGES)[number];

/** A card with no direction is a Hit. One with no damage has none computed: the players read its text. */
export type Card = {
  readonly damage?: Damage;
  readonly direction?: Direction;
  readonly inches?: number;
  readonly text?: string;
};

/** From least to worst. */
export const EFFECTS = ["none", "pinned", "immobilised", "casualty", "destroyed"] as const;
export type Effect = (typeof EFFECTS)[number];

export const MAX_SEVERITY = 5;

/** For each body, the effects of severity 1 to 5. */
export type DamageTable = Readonly<Record<Body, readonly Effect[]>>;

export type Deck = {
  readonly name: string;
  readonly cards: readonly Card[];
  readonly damageTable: DamageTable;
};

const DIAGONALS = DIRECTIONS.filter((direction) => direction.includes("-"));
const STRAIGHTS = DIRECTIONS.filter((direction) => !direction.includes("-"));

const hits = (damage: Damage): Card[] => Array.from({ length: 4 }, () => ({ damage }));
const deviations = (inches: number, directions: readonly Direction[], damage: Damage): Card[] =>
  directions.map((direction) => ({ damage, direction, inches }));

/** Symmetrical, so that it favours neither a long nor a short guess, and tight, so that the guess matters most. */
export const OUR_DECK: Deck = {
  name: "Our stand-in deck",
  cards: [
    ...hits("glancing"),
    ...hits("solid"),
    ...hits("devastating"),
    ...deviations(1, DIRECTIONS, "solid"),
    ...deviations(1.5, STRAIGHTS, "solid"),
    ...deviations(1.5, DIAGONALS, "devastating"),
    ...deviations(4, ["long", "short", ...DIAGONALS], "glancing"),
    ...deviations(4, ["left", "right"], "dud"),
  ],
  damageTable: {
    infantry: ["pinned", "casualty", "casualty", "casualty", "casualty"],
    soft: ["none", "immobilised", "destroyed", "destroyed", "destroyed"],
    armoured: ["none", "none", "none", "immobilised", "destroyed"],
  },
};

export const deckOf = ({ deck }: { readonly deck?: Deck }): Deck => deck ?? OUR_DECK;
