import { effectOn } from "../../../src/systems/asl/rules/effect";
import { totalOf } from "../../../src/systems/asl/rules/modifiers";
import { mortarOf } from "../../../src/systems/asl/rules/mortars";
import { rollTwo } from "../../../src/systems/asl/rules/rolls";
import { coverOf, unitOf, withDice } from "../asl-given";

export default (given) => {
  const { unit, mortar, critical = false } = given;
  const { column, modifiers, final, result } = withDice(given, (roll) =>
    effectOn(unitOf(unit), mortarOf(mortar), coverOf(given), critical, rollTwo(roll, "Effect"), roll),
  ).result;
  return { column: column.firepower, drm: totalOf(modifiers), final, result };
};
