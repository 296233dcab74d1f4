import type { Forecaster, Landing, Odds } from "../../../activity/forecaster";
import type { Situation } from "../../../activity/gunnery";
import { lineOf } from "../../../activity/order";
import { pointAt } from "../../../table/firing-line";
import type { Point } from "../../../table/plane";
import { laneOf, pathOf } from "../rules/ball";
import { bestShot } from "../rules/best-shot";
import { curveOf, oddsOf } from "../rules/odds";
import { profilesOn } from "../rules/profile";
import { guessOf } from "../rules/shot";
import { type Aim, BALL_FALLS, STRAYS } from "../rules/sweep";
import type { Weapon } from "../rules/weapons";

const aimOf = ({ field, order }: Situation<Weapon>): Aim => ({
  field,
  order,
  profiles: profilesOn(field),
  line: lineOf(order),
});

/** The chance of each length, with like lengths taken together. */
function byInches(
  falls: readonly { readonly inches: number; readonly chance: number }[],
): [number, number][] {
  const chances = new Map<number, number>();
  for (const { inches, chance } of falls) chances.set(inches, chance + (chances.get(inches) ?? 0));
  return [...chances];
}

const CARRIES = byInches(BALL_FALLS.map(({ result, chance }) => ({ inches: result.carry, chance })));
const SCATTERS = byInches(STRAYS);

function whereItFalls({ field, order, line }: Aim, guess: number): Pick<Odds, "landings" | "path"> {
  if (order.weapon.blast !== null)
    return {
      landings: SCATTERS.map(([radius, chance]): Landing => ({ at: pointAt(line, guess), chance, radius })),
    };
  const lane = laneOf(field, line, order.weapon.edition);
  const paths = BALL_FALLS.map(({ result }) => pathOf(lane, guess, result));
  return {
    landings: CARRIES.map(([carry, chance]) => ({ at: pointAt(line, guess + carry), chance })),
    path: {
      from: pointAt(line, Math.min(...paths.map(({ strike }) => strike))),
      to: pointAt(line, Math.max(...paths.map(({ rest }) => rest))),
    },
  };
}

export default {
  odds(situation, spot?: Point) {
    const { order } = situation;
    const aimed = aimOf(situation);
    const aim = spot
      ? { ...aimed, line: { ...lineOf({ ...order, target: { ...order.target, ...spot } }), start: spot } }
      : aimed;
    const guess = spot ? 0 : guessOf(order);
    const { meanHits, meanWounds, ...odds } = oddsOf(aim, guess);
    return {
      ...odds,
      ...whereItFalls(aim, guess),
      figures: [
        { name: "Hits target", chance: odds.touchesTarget },
        { name: "Removes target", chance: odds.removesTarget },
        { name: "Expected hits", mean: meanHits },
        { name: "Expected wounds", mean: meanWounds },
      ],
    };
  },
  curve: (situation) => curveOf(aimOf(situation)),
  note: () =>
    "Exact, over every roll. One shot in six misfires, and what that does to the machine is no loss here.",
  fixedTemplates: true,
  bestShot: (situation, errorAt) => bestShot(aimOf(situation), errorAt),
} satisfies Forecaster<Weapon>;
