import { turnToward } from "../../../src/systems/asl/rules/covered-arc";
import { sees, sightBetween } from "../../../src/systems/asl/rules/sight";
import { hexRange } from "../../../src/table/hexes";
import { groundOf } from "../asl-given";

export default ({ from, to, facing, ...given }) => {
  const sight = sightBetween(groundOf(given), from, to);
  return {
    range: hexRange(from, to),
    hexes: sight.hexes,
    clear: sees(sight),
    hindrance: sees(sight) ? sight.hindrance : null,
    turn: facing === undefined ? undefined : turnToward(facing, from, to).steps,
  };
};
