import rule from "../../../src/systems/fantasy/play/charges";
import { caseModel } from "../card-cases";

export default ({ chargers, models, movement }) =>
  rule.charge(chargers.map(caseModel), models.map(caseModel), movement);
