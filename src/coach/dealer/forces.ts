import type { Gunnery } from "../../activity/gunnery";
import type { Gun, Mode } from "../../activity/order";
import { findWeapon, modeRefusal } from "../../activity/order";
import type { Chance } from "../../chance/random";
import { baseFootprint, MM_PER_INCH } from "../../table/base";
import { FIGURES, type FigureName } from "../../table/figures";
import type { Footprint } from "../../table/footprint";
import { type Placed, turned } from "../../table/plane";
import { type Model, miniatureOf, type Side } from "../../table/table";
import { isClearOf, setDown } from "./space";

export const THEMES = ["twentieth-century", "fantasy"] as const;
export type Theme = (typeof THEMES)[number];

/** A kind of unit. Its first model is a `figure`, and `others` go with it. */
export type Troop = {
  readonly name: string;
  readonly figure: FigureName;
  readonly others?: { readonly figure: FigureName; readonly formation: "loose" | "ranks" | "crew" };
};

export type Battery = { readonly weapon: Gun; readonly troop: Troop };

const squad = (name: string, figure: FigureName, formation: "loose" | "ranks"): Troop => ({
  name,
  figure,
  others: { figure, formation },
});
const crewed = (name: string, figure: FigureName, crew: FigureName): Troop => ({
  name,
  figure,
  others: { figure: crew, formation: "crew" },
});

const RIFLES = squad("Rifle section", "rifleman", "loose");
const COMMAND = crewed("Command group", "officer", "rifleman");
const MORTAR = crewed("Mortar team", "mortar", "rifleman");
const FIELD_GUN = crewed("Gun crew", "field-gun", "rifleman");
const TANK: Troop = { name: "Tank", figure: "tank" };
const TRUCK = crewed("Supply truck", "truck", "rifleman");
const ARCHERS = squad("Archers", "archer", "ranks");
const SPEARMEN = squad("Spearmen", "spearman", "ranks");
const SWORDSMEN = squad("Swordsmen", "swordsman", "ranks");
const ORCS = squad("Orc warband", "orc", "ranks");
const RAIDERS = squad("Orc raiders", "orc", "loose");
const CANNON = crewed("Gun crew", "cannon", "swordsman");
const TREBUCHET = crewed("Siege engine", "trebuchet", "spearman");

/** A troop that is listed twice is dealt twice as often. */
export const TROOPS: Readonly<Record<Theme, Readonly<Record<Side, readonly Troop[]>>>> = {
  "twentieth-century": {
    blue: [RIFLES, RIFLES, COMMAND, TANK, TRUCK],
    red: [RIFLES, RIFLES, RIFLES, COMMAND, MORTAR, FIELD_GUN, TRUCK, TANK],
  },
  fantasy: {
    blue: [ARCHERS, SPEARMEN, SWORDSMEN],
    red: [ORCS, ORCS, RAIDERS, RAIDERS, ARCHERS, SPEARMEN, CANNON],
  },
};

type Arsenal = readonly (readonly [weapon: string, troop: Troop])[];

const ARSENALS: Readonly<Record<Theme, Readonly<Record<Mode, Arsenal>>>> = {
  "twentieth-century": {
    indirect: [
      ["Mortar", MORTAR],
      ["Light mortar", MORTAR],
      ["Field gun", FIELD_GUN],
    ],
    direct: [
      ["Pistol", COMMAND],
      ["Submachine gun", RIFLES],
      ["Rifle", RIFLES],
      ["Machine gun", RIFLES],
      ["Tank gun", TANK],
    ],
  },
  fantasy: {
    indirect: [
      ["Trebuchet", TREBUCHET],
      ["Siege mortar", CANNON],
    ],
    direct: [
      ["Pistol", crewed("Captain", "swordsman", "spearman")],
      ["Crossbow", ARCHERS],
      ["Longbow", ARCHERS],
      ["Black-powder cannon", CANNON],
    ],
  },
};

const CREWS = [MORTAR, TREBUCHET, RIFLES, ARCHERS, FIELD_GUN, CANNON];

/** Those of the player's own weapons that can fire this way and `suit`, or else the theme's. */
export function batteriesFor(
  gunnery: Gunnery,
  theme: Theme,
  mode: Mode,
  own: readonly Gun[] = [],
  suit: (weapon: Gun) => boolean = () => true,
): Battery[] {
  const usable = own.filter((weapon) => !modeRefusal(weapon, mode) && suit(weapon));
  const troopFor = (weapon: Gun): Troop => {
    const figure = gunnery.figureOf(weapon, theme === "twentieth-century");
    return CREWS.find((crew) => crew.figure === figure) ?? { ...FIELD_GUN, figure };
  };
  if (usable.length > 0) return usable.map((weapon) => ({ weapon, troop: troopFor(weapon) }));
  return ARSENALS[theme][mode].flatMap(([name, troop]) => {
    const weapon = findWeapon(name, gunnery.weapons({}));
    return weapon && suit(weapon) ? [{ weapon, troop }] : [];
  });
}

export const footprintOf = (model: Model): Footprint => baseFootprint(miniatureOf(model));

/** The first model is in the middle of the front rank. */
function ranks(chance: Chance, figure: FigureName): Model[] {
  const pitch = FIGURES[figure].base.width / MM_PER_INCH + 0.01;
  const files = chance.integer(4, 6);
  return Array.from({ length: files * chance.integer(2, 3) }, (_, place) => ({
    figure,
    x: ((place % files) - Math.floor(files / 2)) * pitch,
    y: -Math.floor(place / files) * pitch,
    rotation: 0,
  })).filter(({ x, y }) => x !== 0 || y !== 0);
}

/** At uneven distances, since even ones would be a ruler. A crew keeps behind its gun. */
function scattered(chance: Chance, first: Model, figure: FigureName, isCrew: boolean): Model[] {
  const wanted = isCrew ? chance.integer(1, 3) : chance.integer(4, 7);
  const models: Model[] = [];
  const taken = [footprintOf(first)];
  for (let tries = 0; tries < 30 && models.length < wanted; tries += 1) {
    const bearing = isCrew ? chance.uniform(75, 285) : chance.uniform(0, 360);
    const { x, y } = turned({ x: 0, y: chance.uniform(1.2, 3.4) }, bearing);
    const model = { figure, x, y: isCrew ? y : y * 0.7, rotation: chance.uniform(-30, 30) };
    if (!isClearOf(footprintOf(model), taken, 0.15)) continue;
    models.push(model);
    taken.push(footprintOf(model));
  }
  return models;
}

/** A troop's models, with the first exactly at `place`. */
export function formUp(chance: Chance, { figure, others }: Troop, place: Placed): [Model, ...Model[]] {
  const first = { figure, x: 0, y: 0, rotation: 0 };
  const rest = !others
    ? []
    : others.formation === "ranks"
      ? ranks(chance, others.figure)
      : scattered(chance, first, others.figure, others.formation === "crew");
  return [setDown(first, place), ...rest.map((model) => setDown(model, place))];
}
