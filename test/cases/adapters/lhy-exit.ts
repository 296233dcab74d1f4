import { harmed } from "../../../src/systems/lhy/rules/effect";
import { sequelFor } from "../../../src/systems/lhy/rules/impact-hex";
import { attackOf } from "../lhy-given";

export default (given) => {
  const { units, results, diceUsed } = attackOf(given, true);
  const then = units.map((unit, at) => sequelFor(harmed(unit, results[at]), given.impact ?? "primary"));
  return { results, then, diceUsed };
};
