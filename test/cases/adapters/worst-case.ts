import { worstCase } from "../../../src/modes/table/play/checker/worst-case";

export default (block) => {
  const { touched, hits, whole } = worstCase(block);
  return { touched: touched.most, hits: hits.most, whole: whole.most };
};
