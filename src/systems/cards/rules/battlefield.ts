import { baseFootprint } from "../../../table/base";
import type { Footprint } from "../../../table/footprint";
import { visibleShare } from "../../../table/sight";
import {
  type Miniature,
  type ModelRef,
  miniatureOf,
  modelKey,
  type Side,
  type Table,
  type TableSize,
} from "../../../table/table";
import { inCover, type Piece } from "../../../table/terrain";
import { EFFECTS, type Effect } from "./deck";

/** What has befallen each model so far, by `modelKey`. */
export type Fates = Readonly<Record<string, Effect>>;

export type Combatant = Miniature & {
  readonly ref: ModelRef;
  readonly side: Side;
  readonly footprint: Footprint;
  readonly inCover: boolean;
};

/** A table as the card rules see it: only the models that still stand, in listed order. */
export type Battlefield = {
  readonly size: TableSize;
  readonly terrain: readonly Piece[];
  readonly models: readonly Combatant[];
};

/** A removed model no longer fires, blocks sight or counts as a target. The other effects are only markers. */
export const removes = (effect: Effect | undefined): boolean =>
  effect === "casualty" || effect === "destroyed";

export const worseOf = (a: Effect, b: Effect): Effect => (EFFECTS.indexOf(a) >= EFFECTS.indexOf(b) ? a : b);

export function battlefieldOf({ size, terrain, units }: Table, fates: Fates = {}): Battlefield {
  const models = units.flatMap(({ side, models }, unit) =>
    models.flatMap((model, index): Combatant[] => {
      const ref = { unit, model: index };
      if (removes(fates[modelKey(ref)])) return [];
      const miniature = miniatureOf(model);
      // With the spread first, V8 gives each combatant a shape of its own, and odds take several times as long.
      return [
        { ref, side, footprint: baseFootprint(miniature), inCover: inCover(terrain, model), ...miniature },
      ];
    }),
  );
  return { size, terrain, models };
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
