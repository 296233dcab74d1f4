import { refusalOf, shoot } from "../../../src/systems/fantasy/rules/shot";
import { fantasyAim, givenDice } from "../fantasy-given";

export default (given) => {
  const { field, order, profiles } = fantasyAim(given);
  const refused = refusalOf(field, order);
  if (refused) return { refused };
  const { flight, hits } = shoot(field, order, profiles, givenDice(given));
  if (flight.kind === "misfire") return { misfire: flight.result };
  return {
    ...(flight.kind === "ball" ? flight.path : flight.template),
    hits: hits.map(({ model }) => model.ref.model),
    woundsLost: field.models.map((model) => hits.find((hit) => hit.model === model)?.woundsLost ?? 0),
  };
};
