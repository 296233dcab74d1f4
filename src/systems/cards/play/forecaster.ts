import type { Forecaster } from "../../../activity/forecaster";
import type { Situation } from "../../../activity/gunnery";
import { rememberLast } from "../../../activity/remember";
import { counted, sentences } from "../../../formats/words";
import { deckOf } from "../rules/deck";
import { type Draws, drawsOf } from "../rules/draws";
import { lossCurve } from "../rules/loss-curve";
import { oddsOf, templateOdds } from "../rules/odds";
import { cardsIn } from "../rules/pile";
import type { Weapon } from "../rules/weapons";

const drawsIn = rememberLast(drawsOf);
const drawsLeft = ({ field, pile }: Situation): Draws => drawsIn(deckOf(field), pile);

export default {
  odds(situation, spot) {
    const { field, order } = situation;
    return spot
      ? templateOdds(
          field.models,
          { ...order, target: { ...order.target, ...spot } },
          spot,
          drawsLeft(situation),
        )
      : oddsOf(field, order, drawsLeft(situation));
  },
  curve: (situation) => lossCurve(situation.field, situation.order, drawsLeft(situation)),
  note({ field, order: { weapon, ammunition }, pile }) {
    if (ammunition !== "blast")
      return `Exact, for ${weapon.shots === 1 ? "one shot" : `all ${weapon.shots} shots`}.`;
    return sentences(
      `Exact, over the ${counted(pile.length, "card")} left in the deck.`,
      weapon.shots > 1 && `They are for the whole salvo of ${weapon.shots}.`,
      cardsIn(deckOf(field), pile).some(({ damage }) => !damage) &&
        "A card with only text counts as no loss.",
    );
  },
} satisfies Forecaster<Weapon>;
