import { baseFootprint } from "../../../src/table/base";
import { coverageOf } from "../../../src/table/coverage";
import { caseModel } from "../card-cases";

export default ({ template, models }) => {
  const coverage = models.map((model) => coverageOf(template, baseFootprint(caseModel(model))));
  const indexesOf = (wanted) => coverage.flatMap((found, index) => (found === wanted ? [index] : []));
  return { whole: indexesOf("whole"), partial: indexesOf("partial") };
};
