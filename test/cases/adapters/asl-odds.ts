import { INFANTRY_FATES, mortarOdds, unitOdds, VEHICLE_FATES } from "../../../src/systems/asl/rules/odds";
import { aimOf, coverOf, firingOf, unitOf } from "../asl-given";

const chances = (keys, tally) => Object.fromEntries(keys.map((key) => [key, tally.get(key) ?? 0]));

export default (given) => {
  const firing = firingOf(given);
  const [{ hits, fates }] = unitOdds([unitOf(given.unit)], firing, aimOf(given), coverOf(given));
  return {
    ...mortarOdds(firing),
    ...chances(["miss", "hit", "critical"], hits),
    ...chances([...INFANTRY_FATES, ...VEHICLE_FATES], fates),
  };
};
