import { resolveRolls } from "../../src/chance/rolls";
import { fullFacts } from "../../src/systems/lhy/rules/counters";
import { attack } from "../../src/systems/lhy/rules/effect";
import { placedValue, strengthIn } from "../../src/systems/lhy/rules/value";
import { sameHex } from "../../src/table/hexes";

/** A case's Cohesion is 6 unless it says otherwise, whatever the unit. */
export const counterOf = ({ loaded, vehicle, ...given }, index = 0) => ({
  ...fullFacts({
    nation: "american",
    cohesion: 6,
    ...given,
    loaded: vehicle ?? (loaded ? "stationary" : "no"),
  }),
  // A case may ask about a Disrupted Russian, which a table cannot hold.
  disrupted: given.disrupted === true,
  name: `Unit ${index}`,
  side: given.assaulting ? "red" : "blue",
  lost: false,
});

export function withDice(dice = [], rule) {
  const resolution = resolveRolls(dice, rule);
  if (!resolution.complete) throw new Error(`The case has no die for: ${resolution.wanted.name}`);
  return { ...resolution.result, diceUsed: resolution.faces.length };
}

export const groundOf =
  (map = []) =>
  (hex) => {
    const here = map.filter((entry) => sameHex(entry.hex, hex));
    return {
      terrain: here.flatMap(({ terrain = [] }) => terrain),
      marked: here.some(({ marker }) => marker),
    };
  };

export function attackOf({ bases, terrain = [], units: given = [], russianLeaderHelps, dice }, leaving) {
  const units = given.map(counterOf);
  const markers = bases
    .map((base) => strengthIn(terrain, units, base))
    .filter((marker) => placedValue(marker) !== null);
  const stack = { units, present: units, leaving, helped: russianLeaderHelps ? ["blue", "red"] : [] };
  return withDice(dice, (roll) => {
    const steps = [];
    return { units, steps, results: attack(markers, stack, roll, (step) => steps.push(step)) };
  });
}
