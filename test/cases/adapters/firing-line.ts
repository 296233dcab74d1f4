import { deviated } from "../../../src/systems/cards/rules/shot";
import { firingLine, pointAt, trueDistance } from "../../../src/table/firing-line";
import { caseModel } from "../card-cases";

export default ({ firer, target, guess, from, card = {} }) => {
  const line = firingLine(caseModel(firer), target, from);
  return { distance: trueDistance(line, target), ...deviated(line, pointAt(line, guess), card) };
};
