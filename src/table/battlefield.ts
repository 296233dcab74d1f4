import { baseFootprint } from "./base";
import { type Footprint, outerRadius } from "./footprint";
import type { Point } from "./plane";
import { visibleShare } from "./sight";
import { type Miniature, type ModelRef, miniatureOf, modelKey, type Side, type Table } from "./table";
import { inCover } from "./terrain";

export const MARKERS = ["pinned", "immobilised", "delayed"] as const;

/** What has happened to a model so far. A removed one no longer fires, blocks sight or counts as a target. */
export type Fate = {
  readonly removed?: boolean | undefined;
  readonly marker?: (typeof MARKERS)[number] | undefined;
  readonly woundsLost?: number | undefined;
};

/** By `modelKey`. */
export type Fates = Readonly<Record<string, Fate>>;

export type Combatant = Miniature & {
  readonly ref: ModelRef;
  readonly side: Side;
  readonly skill: number;
  readonly footprint: Footprint;
  readonly inCover: boolean;
};

/** A table in play, with the models that still stand in listed order. */
export type Battlefield = Table & { readonly models: readonly Combatant[]; readonly fates: Fates };

export function battlefieldOf(table: Table, fates: Fates = {}): Battlefield {
  const models = table.units.flatMap(({ side, skill, models }, unit) =>
    models.flatMap((model, index): Combatant[] => {
      const ref = { unit, model: index };
      if (fates[modelKey(ref)]?.removed) return [];
      const miniature = miniatureOf(model);
      const footprint = baseFootprint(miniature);
      // With the spread first, V8 gives each combatant a shape of its own, and odds take several times as long.
      return [{ ref, side, skill, footprint, inCover: inCover(table.terrain, model), ...miniature }];
    }),
  );
  return { ...table, models, fates };
}

export const survivorsOf = (field: Battlefield, unit: number): Combatant[] =>
  field.models.filter((model) => model.ref.unit === unit);

export const combatantAt = (field: Battlefield, { unit, model }: ModelRef): Combatant | undefined =>
  field.models.find(({ ref }) => ref.unit === unit && ref.model === model);

/** Models of the firer's and the target's own units never block. */
export function shareSeen(field: Battlefield, firer: Combatant, target: Combatant): number {
  const others = field.models.filter(
    ({ ref }) => ref.unit !== firer.ref.unit && ref.unit !== target.ref.unit,
  );
  return visibleShare(firer, target, field.terrain, others);
}

/** Only these can be touched by anything that stays within `inches` of the spot. */
export const modelsNear = (models: readonly Combatant[], { x, y }: Point, inches: number): Combatant[] =>
  models.filter(
    (model) => (model.x - x) ** 2 + (model.y - y) ** 2 <= (inches + outerRadius(model.footprint)) ** 2,
  );
