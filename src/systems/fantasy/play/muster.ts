import type { FigureName } from "../../../table/figures";
import type { Formation } from "../../../table/formation";
import { ALONE, newUnit } from "../../../table/new-unit";
import type { Side, Unit } from "../../../table/table";
import type { FantasyUnit } from "../rules/facts";

type At = readonly [x: number, y: number, rotation?: number];

const army =
  (side: Side, facing: number) =>
  (name: string, figure: FigureName, at: At, formation: Formation = ALONE, fantasy?: FantasyUnit): Unit => ({
    ...newUnit(figure, side, { x: at[0], y: at[1], rotation: at[2] ?? facing }, { name, formation }),
    ...(fantasy && { fantasy }),
  });

export const blue = army("blue", 0);
export const red = army("red", 180);

/** Our stand-in profiles. */
export const SOLDIERS: FantasyUnit = { save: 5 };
export const KNIGHTS: FantasyUnit = { save: 1 };
export const ORCS: FantasyUnit = { toughness: 4, save: 5 };
export const OGRES: FantasyUnit = { toughness: 4, wounds: 3, save: 6 };
