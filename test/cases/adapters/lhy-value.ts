import { MORTARS } from "../../../src/systems/lhy/rules/mortars";
import { isAllowed, markerValue, strengthIn, withoutTem } from "../../../src/systems/lhy/rules/value";
import { counterOf } from "../lhy-given";

export default ({ mortar, impact = "primary", terrain = [], units = [], exposed, missionModifier }) => {
  const covered = strengthIn(terrain, units.map(counterOf), MORTARS[mortar][impact], missionModifier);
  const strength = exposed ? withoutTem(covered) : covered;
  return { ...strength, value: strength.base !== null && isAllowed(strength) ? markerValue(strength) : null };
};
