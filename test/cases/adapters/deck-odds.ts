import { OUR_DECK } from "../../../src/rules/cards/deck";
import { drawsOf, oddsOf } from "../../../src/rules/cards/odds";
import { fullPile } from "../../../src/rules/cards/pile";
import { caseShot } from "../card-cases";

export default (given) => {
  const { field, order } = caseShot(given);
  const { touchesTarget, losses } = oddsOf(field, order, drawsOf(OUR_DECK, fullPile(OUR_DECK)));
  return { touchesTarget, meanRemoved: losses[order.target.side].mean };
};
