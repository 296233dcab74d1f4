import { aftermathOf } from "../../../src/systems/asl/rules/firing";
import { rollTwo } from "../../../src/systems/asl/rules/rolls";
import { attemptsOn, toHitNumber } from "../../../src/systems/asl/rules/to-hit";
import { aimOf, firingOf, unitOf, withDice } from "../asl-given";

export default (given) =>
  withDice(given, (roll) => {
    const firing = firingOf(given);
    const aim = aimOf(given);
    const dice = rollTwo(roll, "To Hit");
    const [{ drm, final, hit }] = attemptsOn([unitOf(given.unit)], firing, aim, dice, roll).attempts;
    return {
      ...toHitNumber(firing.mortar, aim.range),
      drm,
      final,
      result: hit,
      ...aftermathOf(firing, dice),
    };
  }).result;
