import { sufferResults } from "../../../src/systems/asl/rules/morale";
import { shownUnit, unitOf, withDice } from "../asl-given";

export default (given) => {
  const struck = (given.units ?? []).map((unit) => ({ unit: unitOf(unit), result: given.result }));
  const { result, diceUsed } = withDice(given, (roll) => sufferResults(struck, roll));
  return { units: result.map(shownUnit), diceUsed };
};
