import { OUR_DECK } from "../../../src/systems/cards/rules/deck";
import { drawsOf } from "../../../src/systems/cards/rules/draws";
import { oddsOf } from "../../../src/systems/cards/rules/odds";
import { fullPile } from "../../../src/systems/cards/rules/pile";
import { caseShot } from "../card-cases";

export default (given) => {
  const { field, order } = caseShot(given);
  const { touchesTarget, losses } = oddsOf(field, order, drawsOf(OUR_DECK, fullPile(OUR_DECK)));
  return { touchesTarget, meanRemoved: losses[order.target.side].mean };
};
