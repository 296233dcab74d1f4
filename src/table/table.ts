import type { Base } from "./base";
import { type Body, FIGURES, type FigureName, usualBase } from "./figures";
import type { Formation } from "./formation";
import { isolated } from "./isolated";
import type { Placed, Point } from "./plane";
import { DEFAULT_SCALE, rescaled, type Scale } from "./scale";
import type { Piece } from "./terrain";

export const SIDES = ["blue", "red"] as const;
export type Side = (typeof SIDES)[number];
export const SIDE_NAMES: Readonly<Record<Side, string>> = { blue: "Blue", red: "Red" };

/** What the table is covered with. The seams of `tiles` are `TILE_INCHES` apart, so they are a ruler. */
export const MATS = ["grass", "desert", "snow", "tiles"] as const;
export type Mat = (typeof MATS)[number];
export const TILE_INCHES = 24;

/** Inches across the flats. */
export type HexSize = 2 | 4;

export type TableSize = { readonly width: number; readonly depth: number };

/** What a model leaves out, it takes from its figure at its scale. */
export type Model = Placed & {
  readonly id?: number;
  readonly figure: FigureName;
  /** Always its table's: `unitsAtScale` hands it down, and no file stores it here. */
  readonly scale?: Scale;
  readonly base?: Base;
  readonly height?: number;
  readonly body?: Body;
  readonly armour?: number;
};

/** A model with every fact filled in. */
export type Miniature = Required<Omit<Model, "id" | "scale">>;

/** What rule systems add to a unit and to a table. Each declares its own keys, in its `rules/facts.ts`. */
export interface SystemUnitFacts {}
export interface SystemTableFacts {}

export type Unit = SystemUnitFacts & {
  readonly id?: number;
  readonly name: string;
  readonly side: Side;
  readonly weapon?: string;
  readonly skill: number;
  readonly models: readonly Model[];
  /** How it was last drawn up, which moving a model does not change. */
  readonly formation?: Omit<Formation, "count">;
};

export type Table = SystemTableFacts & {
  readonly name: string;
  readonly size: TableSize;
  /** 28 mm if absent. */
  readonly scale?: Scale;
  /** Grass if absent. */
  readonly mat?: Mat;
  readonly terrain: readonly Piece[];
  readonly units: readonly Unit[];
  /** The id of a rule system in `systems/list.ts`. The first there if absent. */
  readonly system?: string;
  readonly hexSize?: HexSize;
  /** The hex games' house rule. */
  readonly guessedRange?: boolean;
  /** The ids below this are spent, even those of what has been deleted (succession.ts). */
  readonly freeId?: number;
};

export const DEFAULT_SKILL = 4;
export const STANDARD_SIZE: TableSize = { width: 72, depth: 48 };
export const TABLE_LIMITS = {
  minSide: 12,
  maxSide: 240,
  models: 5000,
  pieces: 1000,
  nameLength: 200,
} as const;

/** Indexes into `table.units` and that unit's `models`. */
export type ModelRef = { readonly unit: number; readonly model: number };

export const modelKey = ({ unit, model }: ModelRef): string => `${unit}:${model}`;

export function miniatureOf(model: Model): Miniature {
  const figure = FIGURES[model.figure];
  return {
    figure: model.figure,
    x: model.x,
    y: model.y,
    rotation: model.rotation,
    base: model.base ?? usualBase(model.figure, model.scale),
    height: model.height ?? rescaled(figure.height, model.scale ?? DEFAULT_SCALE),
    body: model.body ?? figure.body,
    armour: model.armour ?? figure.armour,
  };
}

/** The same units, with every model at this scale. */
export function unitsAtScale(units: readonly Unit[], scale: Scale = DEFAULT_SCALE): readonly Unit[] {
  const isAtScale = (model: Model): boolean => (model.scale ?? DEFAULT_SCALE) === scale;
  if (units.every(({ models }) => models.every(isAtScale))) return units;
  return units.map((unit) => ({
    ...unit,
    models: unit.models.map(({ scale: _, ...model }) =>
      scale === DEFAULT_SCALE ? model : { ...model, scale },
    ),
  }));
}

export function unitAt(table: Table, index: number): Unit {
  const unit = table.units[index];
  if (!unit) throw new RangeError(`The table has no unit ${index}`);
  return unit;
}

export function miniatureAt(table: Table, ref: ModelRef): Miniature {
  const model = unitAt(table, ref.unit).models[ref.model];
  if (!model) throw new RangeError(`The table has no model ${modelKey(ref)}`);
  return miniatureOf(model);
}

export const isOnTable = (size: TableSize, { x, y }: Point): boolean =>
  x >= 0 && x <= size.width && y >= 0 && y <= size.depth;

/** A name on one line, as a list or a heading shows it. A file may give a blank one. */
const shownName = (name: string, ifBlank: string): string =>
  name.replace(/[\s\p{Cc}]+/gu, " ").trim() || ifBlank;

export const tableName = ({ name }: Pick<Table, "name">): string => shownName(name, "Untitled table");

/** A name that gains an ending, such as " (2)", is cut so that it stays within the limit. */
export const withEnding = (name: string, ending: string): string =>
  name.slice(0, TABLE_LIMITS.nameLength - ending.length).replace(/\s+$|\p{Cs}$/u, "") + ending;

/** The units' names as they are shown: a repeated name gains (2), (3). */
export function unitNames(units: readonly Pick<Unit, "name">[]): string[] {
  const names = units.map(({ name }) => shownName(name, "Unnamed unit"));
  const given = new Set(names);
  const lastNumber = new Map<string, number>();
  return names.map((name) => {
    let number = (lastNumber.get(name) ?? 0) + 1;
    const numbered = (): string => (number === 1 ? name : withEnding(name, ` (${number})`));
    while (number > 1 && given.has(numbered())) number += 1;
    lastNumber.set(name, number);
    given.add(numbered());
    return isolated(numbered());
  });
}
