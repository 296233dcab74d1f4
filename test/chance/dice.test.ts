import { expect, test } from "vitest";
import { everyRoll } from "../../src/chance/dice";
import { chanceFrom, seeded } from "../../src/chance/random";
import { resolveRolls } from "../../src/chance/rolls";

const sixRollsAgain = (dice) => (dice.roll(6) === 6 ? 6 + dice.roll(4, "extra") : 0);

test("a rule that runs out of dice names the one that it wants", () => {
  const rule = (roll) => sixRollsAgain({ roll: (sides, name) => roll({ name, sides, dice: [{}] })[0] });
  expect(resolveRolls([6], rule)).toMatchObject({ complete: false, wanted: { sides: 4, name: "extra" } });
  expect(resolveRolls([6, 3, 1], rule)).toEqual({ complete: true, result: 9, faces: [6, 3] });
  expect(resolveRolls([6, 5, 1], rule, () => [2])).toEqual({ complete: true, result: 8, faces: [6, 2] });
});

test("every roll is counted once, with its chance", () => {
  const outcomes = everyRoll(sixRollsAgain);
  expect(outcomes.map(({ result }) => result)).toEqual([0, 0, 0, 0, 0, 7, 8, 9, 10]);
  expect(outcomes.map(({ chance }) => Math.round(chance * 24))).toEqual([4, 4, 4, 4, 4, 1, 1, 1, 1]);
});

test("the first die of neighbouring seeds is fair", () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let seed = 0; seed < 6000; seed += 1) counts[chanceFrom(seeded(seed)).roll(6) - 1] += 1;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(110);
});

test("a saved state goes on as the generator would have", () => {
  const chance = chanceFrom(seeded("farm"));
  chance.uniform();
  const resumed = chanceFrom(JSON.parse(JSON.stringify(chance.state())));
  expect(resumed.shuffled([1, 2, 3, 4, 5, 6, 7])).toEqual(chance.shuffled([1, 2, 3, 4, 5, 6, 7]));
});
