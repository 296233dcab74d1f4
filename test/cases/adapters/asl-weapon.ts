import {
  breakdownNumber,
  isNonQualified,
  leaderApplies,
  rateOfFire,
} from "../../../src/systems/asl/rules/firing";
import { canDismantle, isLight, portageOf, towsEasily } from "../../../src/systems/asl/rules/mortars";
import { firingOf } from "../asl-given";

export default (given) => {
  const firing = firingOf(given);
  const { mortar } = firing;
  return {
    class: isLight(mortar) ? "light" : "gun",
    hasCoveredArc: !isLight(mortar),
    nonQualified: isNonQualified(firing),
    leaderApplies: leaderApplies(firing),
    rof: rateOfFire(firing).value,
    breakdown: breakdownNumber(firing).value,
    canDismantle: canDismantle(mortar),
    portage: portageOf(mortar, given.dismantled ?? false),
    easyTow: towsEasily(mortar, given.dismantled ?? false),
  };
};
