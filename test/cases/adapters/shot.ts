import { effectsOf } from "../../../src/systems/cards/rules/damage";
import { OUR_DECK } from "../../../src/systems/cards/rules/deck";
import { refusalOf } from "../../../src/systems/cards/rules/order";
import { damage, fire } from "../../../src/systems/cards/rules/shot";
import { modelKey } from "../../../src/table/table";
import { caseShot } from "../card-cases";

function dealer(list = [], what) {
  const left = [...list];
  return () => {
    if (left.length === 0) throw new Error(`The case has too few ${what}`);
    return left.shift();
  };
}

export default (given) => {
  const { field, order, models } = caseShot(given);
  const refused = refusalOf(field, order);
  if (refused) return { refused };
  const dice = { roll: dealer(given.dice, "dice") };
  const fired = fire(field, order, dice);
  const { harms } = damage(field, order, fired, OUR_DECK.damageTable, dice, dealer(given.cards, "cards"));
  const fates = effectsOf(harms);
  return { outcome: fired.outcome, effects: models.map(({ ref }) => fates[modelKey(ref)] ?? "none") };
};
