import { oddsOf } from "../../../src/systems/fantasy/rules/odds";
import { fantasyAim } from "../fantasy-given";

export default (given) => {
  const { touchesTarget, meanHits, losses } = oddsOf(fantasyAim(given), given.guess);
  return { hitsTarget: touchesTarget, meanHits, meanRemoved: losses.red.mean };
};
