import type { Fall, Fired, Gunnery, Resolved } from "../../activity/gunnery";
import { lineOf, type Order } from "../../activity/order";
import { pointAt } from "../../table/firing-line";
import { report } from "./play/report";
import { calledShort, refusalWords, weaponFigures } from "./play/weapon-wording";
import { EDITIONS, weaponNamed } from "./rules/facts";
import { carriedBy, profilesOn } from "./rules/profile";
import { type Flight, fatesAfter, guessOf, refusalOf, type Shot, shoot } from "./rules/shot";
import { type Weapon, weaponsOf } from "./rules/weapons";

function fallsOf(order: Order, flight: Flight): Fall[] {
  if (flight.kind === "misfire") return [];
  const line = lineOf(order);
  const area =
    flight.kind === "ball"
      ? { from: pointAt(line, flight.path.strike), to: pointAt(line, flight.path.rest) }
      : flight.template;
  return [{ aimed: pointAt(line, guessOf(order)), area }];
}

const gunnery: Gunnery<Weapon, Fired, Resolved & Shot> = {
  credit:
    "Warhammer Fantasy is published by Games Workshop, and this is an unofficial aid. These are ours: what stops a ball, what counts as a rank, that a glimpse is sight enough, that cover gives nothing, and the profiles of troops.",
  variants: EDITIONS.map((edition) => ({ name: `${edition}th edition`, facts: { fantasy: { edition } } })),
  weapons: weaponsOf,
  carried: carriedBy,
  armed: (unit, name) => ({ ...unit, fantasy: { ...unit.fantasy, weapon: weaponNamed(name) } }),
  describe: weaponFigures,
  figureOf: ({ figure }) => figure,
  ammunition: () => [{ value: "shot", label: "Shot" }],
  conventions: [],
  deck: () => null,
  goOn: "Roll dice",
  calledShort,

  enemiesOnly: true,
  refusal: refusalOf,
  fire({ order }) {
    const [guess, { blast }] = [guessOf(order), order.weapon];
    const at = pointAt(lineOf(order), guess);
    return { tapeInches: guess, aimed: [blast === null ? { from: at, to: at } : { ...at, diameter: blast }] };
  },
  resolve({ field, order, pile }, _, roll) {
    const shot = shoot(field, order, profilesOn(field), roll);
    return {
      ...shot,
      falls: fallsOf(order, shot.flight),
      caught: [...shot.hits, ...shot.missed].map(({ model, place }) => ({
        model,
        under: place === "partial" ? "partial" : "whole",
      })),
      fates: fatesAfter(field, order, shot),
      pile,
      setback: shot.flight.kind === "misfire" ? `misfire (${shot.flight.result.replace("-", " ")})` : null,
    };
  },
  odds: async () => (await import("./play/forecaster")).default,
  charges: async () => (await import("./play/charges")).default,

  refusalWords,
  report: (order, _, shot, names, lengths) => report(order, shot, names, lengths),
};

export default gunnery;
