import { visibleShare } from "../../../src/table/sight";
import { caseModel, caseTerrain } from "../card-cases";

export default ({ firer, target, terrain, others = [] }) => ({
  share: visibleShare(caseModel(firer), caseModel(target), caseTerrain(terrain), others.map(caseModel)),
});
