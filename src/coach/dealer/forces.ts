import type { Chance } from "../../chance/random";
import { baseFootprint } from "../../table/base";
import type { FigureName } from "../../table/figures";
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

export const squad = (name: string, figure: FigureName, formation: "loose" | "ranks"): Troop => ({
  name,
  figure,
  others: { figure, formation },
});
export const crewed = (name: string, figure: FigureName, crew: FigureName): Troop => ({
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
export const ARCHERS = squad("Archers", "archer", "ranks");
export const SPEARMEN = squad("Spearmen", "spearman", "ranks");
export const SWORDSMEN = squad("Swordsmen", "swordsman", "ranks");
const ORCS = squad("Orc warband", "orc", "ranks");
const RAIDERS = squad("Orc raiders", "orc", "loose");
const CANNON = crewed("Gun crew", "cannon", "swordsman");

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

const SERVING = [RIFLES, COMMAND, MORTAR, TANK, ARCHERS, crewed("Captain", "swordsman", "spearman")];

/** The unit in which this figure carries a weapon. */
export const troopServing = (figure: FigureName, isModern: boolean): Troop =>
  SERVING.find((troop) => troop.figure === figure) ??
  crewed("Gun crew", figure, isModern ? "rifleman" : "swordsman");

/** In inches. It keeps rounding from making two bases overlap. */
const BETWEEN_BASES = 0.001;

export const footprintOf = (model: Model): Footprint => baseFootprint(miniatureOf(model));

/** The first model is in the middle of the front rank. Large bases, such as stands, come in fewer files and ranks. */
function ranks(chance: Chance, first: Model): Model[] {
  const { width, depth } = footprintOf(first);
  const files = width > 1.2 ? chance.integer(3, 4) : chance.integer(4, 6);
  const deep = Math.max(width, depth) > 1.2 ? chance.integer(1, 2) : chance.integer(2, 4);
  return Array.from({ length: files * deep }, (_, place) => ({
    ...first,
    x: ((place % files) - Math.floor(files / 2)) * (width + BETWEEN_BASES),
    y: -Math.floor(place / files) * (depth + BETWEEN_BASES),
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
    const model = { ...first, figure, x, y: isCrew ? y : y * 0.7, rotation: chance.uniform(-30, 30) };
    if (!isClearOf(footprintOf(model), taken, 0.15)) continue;
    models.push(model);
    taken.push(footprintOf(model));
  }
  return models;
}

/** A troop's models, with the first exactly at `place`. */
export function formUp(
  chance: Chance,
  { figure, others }: Troop,
  place: Placed & Pick<Model, "scale">,
): [Model, ...Model[]] {
  const first = { figure, x: 0, y: 0, rotation: 0, ...(place.scale && { scale: place.scale }) };
  // Below 28 mm, a gun's crew is on its stand.
  const rest =
    !others || (others.formation === "crew" && place.scale)
      ? []
      : others.formation === "ranks"
        ? ranks(chance, first)
        : scattered(chance, first, others.figure, others.formation === "crew");
  return [setDown(first, place), ...rest.map((model) => setDown(model, place))];
}
