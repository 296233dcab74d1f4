import type { FigureName } from "./figures";
import { type Formation, formed } from "./formation";
import type { Placed } from "./plane";
import { DEFAULT_SKILL, type Side, type Unit } from "./table";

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
};

export function newUnit(figure: FigureName, side: Side, place: Placed, given: Partial<UsualUnit> = {}): Unit {
  const { name, weapon, formation } = { ...USUAL_UNITS[figure], ...given };
  const models = formed([{ figure, ...place }], formation, place);
  return { name, side, ...(weapon && { weapon }), skill: DEFAULT_SKILL, models };
}
