import type { Gunnery } from "../../activity/gunnery";
import { type Gun, modeRefusal } from "../../activity/order";
import type { FigureName } from "../../table/figures";
import type { SystemTableFacts } from "../../table/table";
import { type Theme, type Troop, troopServing } from "./forces";

/** What the guns are drawn from. */
export type Arsenal = {
  readonly gunnery: Gunnery;
  readonly facts?: SystemTableFacts;
  readonly theme?: Theme;
};

/** A weapon as it is dealt, with the unit that serves it. `named` is the weapon that was asked for, if one was. */
export type Battery = { readonly weapon: Gun; readonly troop: Troop; readonly named?: Gun };

/** In inches. */
export const GUESS_LIMITS = { low: 1, high: 120 } as const;

/** None is the name of a weapon that falls short of a dealt shot, since a known range is a hint. */
const GENERIC_NAMES: Partial<Record<FigureName, string>> = {
  mortar: "Mortar",
  "field-gun": "Howitzer",
  trebuchet: "Catapult",
  "siege-mortar": "Bombard",
  bombard: "Bombard",
  cannon: "Siege cannon",
};

const GENERIC_FIGURES: Readonly<Record<Theme, readonly FigureName[]>> = {
  "twentieth-century": ["mortar", "mortar", "field-gun"],
  fantasy: ["trebuchet", "siege-mortar", "bombard", "cannon"],
};

export const lobs = (weapon: Gun): boolean => !modeRefusal(weapon, "indirect");

export function batteryOf({ gunnery, theme }: Arsenal, weapon: Gun): Battery {
  const isModern = theme !== "fantasy";
  return { weapon, named: weapon, troop: troopServing(gunnery.figureOf(weapon, isModern), isModern) };
}

/** A refused guess would be a hint, so a dealt weapon takes any. */
export const takingAnyGuess = <W extends Gun>(weapon: W): W => ({
  ...weapon,
  minRange: GUESS_LIMITS.low,
  maxRange: GUESS_LIMITS.high,
});

/** The same miniature and template, under a name that has no range. */
export const unnamed = ({ weapon, troop }: Battery): Battery => ({
  troop,
  weapon: { ...takingAnyGuess(weapon), name: GENERIC_NAMES[troop.figure] ?? "Heavy weapon" },
});

export function genericBatteries(arsenal: Arsenal): Battery[] {
  const { gunnery, facts = {}, theme = "twentieth-century" } = arsenal;
  const all = gunnery
    .weapons(facts)
    .filter(lobs)
    .map((weapon) => batteryOf(arsenal, weapon));
  const suited = GENERIC_FIGURES[theme].flatMap(
    (figure) => all.findLast(({ troop }) => troop.figure === figure) ?? [],
  );
  return (suited.length > 0 ? suited : all).map(unnamed);
}
