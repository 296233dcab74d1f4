import { tidyDegrees } from "../../../table/formation";
import { type Table, type Unit, unitAt } from "../../../table/table";
import { givenFacts } from "../rules/counters";
import { type Facing, rotationOf } from "../rules/covered-arc";
import type { AslFacts } from "../rules/facts";
import { forceAt, isInfantry, type Weapon, weaponOf, withForce } from "../rules/game";
import type { InfantryKind } from "../rules/units";
import { played } from "./history";
import type { AslState } from "./state";

// These change the table as well as the game, so that they are saved and shared with it.

export const withFacts = (unit: Unit, facts: AslFacts): Unit => ({
  ...unit,
  asl: { ...givenFacts(unit), ...facts },
});

const changed = (table: Table, index: number, change: (unit: Unit) => Unit): Table => ({
  ...table,
  units: table.units.with(index, change(unitAt(table, index))),
});

export function giveMortar(state: AslState, firer: number, choice: Weapon["choice"]): AslState {
  const old = forceAt(state.game, firer).weapon;
  const kept = old && { fire: old.fire, opportunity: old.opportunity, spotter: old.spotter };
  return played(state, {
    game: withForce(state.game, firer, { weapon: { ...weaponOf(choice), ...kept } }),
    table: changed(state.table, firer, (unit) =>
      withFacts(unit, { mortar: choice, mortarState: "ready", dice: [] }),
    ),
  });
}

export function manWith(state: AslState, firer: number, kind: InfantryKind): AslState {
  const force = forceAt(state.game, firer);
  if (!isInfantry(force)) return state;
  return played(state, {
    game: withForce(state.game, firer, { unit: { ...force.unit, kind, wounded: false } }),
    table: changed(state.table, firer, (unit) => withFacts(unit, { kind })),
  });
}

export function face(state: AslState, firer: number, facing: Facing): AslState {
  const rotation = tidyDegrees(rotationOf(facing));
  return played(state, {
    game: withForce(state.game, firer, { facing }),
    table: changed(state.table, firer, (unit) => ({
      ...unit,
      models: unit.models.map((model) => ({ ...model, rotation })),
    })),
  });
}
