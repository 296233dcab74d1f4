import type { FigureName } from "./figures";
import { type Formation, formed } from "./formation";
import type { Placed } from "./plane";
import { DEFAULT_SCALE, type Scale } from "./scale";
import { DEFAULT_SKILL, type Model, type Side, type Unit } from "./table";

type UsualUnit = { readonly name: string; readonly weapon?: string; readonly formation: Formation };

export const ALONE: Formation = { kind: "line", count: 1, files: 5, gap: 1 };
export const skirmishers = (count: number, gap = 0.4): Formation => ({
  kind: "skirmish",
  count,
  files: 5,
  gap,
});
export const regiment = (files: number, ranks: number): Formation => ({
  kind: "ranks",
  count: files * ranks,
  files,
  gap: 0,
});

/** What a new unit of each figure starts as. */
export const USUAL_UNITS: Readonly<Record<FigureName, UsualUnit>> = {
  rifleman: { name: "Riflemen", weapon: "Rifle", formation: skirmishers(8) },
  officer: { name: "Officer", weapon: "Pistol", formation: ALONE },
  mortar: { name: "Mortar team", weapon: "Mortar", formation: ALONE },
  "field-gun": { name: "Field gun", weapon: "Field gun", formation: ALONE },
  truck: { name: "Truck", formation: ALONE },
  tank: { name: "Tank", weapon: "Tank gun", formation: ALONE },
  archer: { name: "Archers", weapon: "Longbow", formation: regiment(5, 2) },
  spearman: { name: "Spearmen", formation: regiment(5, 4) },
  swordsman: { name: "Swordsmen", formation: regiment(5, 4) },
  orc: { name: "Orcs", formation: regiment(5, 4) },
  cannon: { name: "Cannon", weapon: "Black-powder cannon", formation: ALONE },
  trebuchet: { name: "Trebuchet", weapon: "Trebuchet", formation: ALONE },
  "siege-mortar": { name: "Siege mortar", weapon: "Siege mortar", formation: ALONE },
  nebelwerfer: { name: "Nebelwerfer", weapon: "Nebelwerfer", formation: ALONE },
  "flak-gun": { name: "88 mm gun", weapon: "88 mm gun", formation: ALONE },
  knight: { name: "Knights", formation: regiment(5, 1) },
  ogre: { name: "Ogres", formation: regiment(3, 1) },
  bombard: { name: "Mortar", weapon: "Siege mortar", formation: ALONE },
};

/** A stand is several figures, so a unit of stands is fewer models. */
export function usualFormation(figure: FigureName, scale: Scale = DEFAULT_SCALE): Formation {
  const { formation } = USUAL_UNITS[figure];
  if (scale === DEFAULT_SCALE || formation.count === 1) return formation;
  return formation.kind === "ranks" ? regiment(3, formation.count > 10 ? 2 : 1) : skirmishers(5);
}

/** `place.scale` is the table's. */
export function newUnit(
  figure: FigureName,
  side: Side,
  place: Placed & Pick<Model, "scale">,
  given: Partial<UsualUnit> = {},
): Unit {
  const { name, weapon, formation } = {
    ...USUAL_UNITS[figure],
    formation: usualFormation(figure, place.scale),
    ...given,
  };
  const models = formed([{ figure, ...place }], formation, place);
  return { name, side, ...(weapon && { weapon }), skill: DEFAULT_SKILL, models };
}
