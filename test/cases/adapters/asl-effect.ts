import { effectOn } from "../../../src/rules/asl/effect";
import { totalOf } from "../../../src/rules/asl/modifiers";
import { mortarOf } from "../../../src/rules/asl/mortars";
import { rollTwo } from "../../../src/rules/asl/rolls";
import { coverOf, unitOf, withDice } from "../asl-given";

export default (given) => {
  const { unit, mortar, critical = false } = given;
  const { column, modifiers, final, result } = withDice(given, (roll) =>
    effectOn(unitOf(unit), mortarOf(mortar), coverOf(given), critical, rollTwo(roll, "Effect"), roll),
  ).result;
  return { column: column.firepower, drm: totalOf(modifiers), final, result };
};
