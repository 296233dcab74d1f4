import { tidyDegrees } from "../../../table/formation";
import { type Unit, unitAt } from "../../../table/table";
import { changed } from "../../hex/play/state";
import { forceAt } from "../../hex/rules/board";
import { givenFacts } from "../rules/counters";
import { type Facing, rotationOf } from "../rules/covered-arc";
import type { AslFacts } from "../rules/facts";
import { type Force, isInfantry, type Weapon, weaponOf, withForce } from "../rules/game";
import { mortarOf } from "../rules/mortars";
import type { InfantryKind } from "../rules/units";
import type { AslState } from "./state";

// These change the table as well as the game, so that they are saved and shared with it.

export const withFacts = (unit: Unit, facts: AslFacts): Unit => ({
  ...unit,
  asl: { ...givenFacts(unit), ...facts },
});

function setUp(state: AslState, index: number, change: Partial<Force>, edit: (unit: Unit) => Unit): AslState {
  const { table, game } = state;
  const units = table.units.with(index, edit(unitAt(table, index)));
  return { ...changed(state, withForce(game, index, change)), table: { ...table, units } };
}

/** Only the figures change. A breakdown, the shots fired and the table's set dice belong to the unit's weapon. */
export function giveMortar(state: AslState, firer: number, choice: Weapon["choice"]): AslState {
  const held = forceAt(state.game, firer).weapon ?? weaponOf(choice);
  const weapon = { ...held, choice, mortar: mortarOf(choice) };
  return setUp(state, firer, { weapon }, (unit) => withFacts(unit, { mortar: choice }));
}

export function manWith(state: AslState, firer: number, kind: InfantryKind): AslState {
  const force = forceAt(state.game, firer);
  if (!isInfantry(force)) return state;
  return setUp(state, firer, { unit: { ...force.unit, kind } }, (unit) => withFacts(unit, { kind }));
}

export function face(state: AslState, firer: number, facing: Facing): AslState {
  const rotation = tidyDegrees(rotationOf(facing));
  const turned = (unit: Unit): Unit => ({
    ...unit,
    models: unit.models.map((model) => ({ ...model, rotation })),
  });
  return setUp(state, firer, { facing }, turned);
}
