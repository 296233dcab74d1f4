import { chanceFrom, seeded } from "../../../src/chance/random";
import { findingsIn } from "../../../src/coach/findings";
import { simulatePlayer } from "../../coach/simulated-player";

export default (given) => {
  const { players, bias = {}, count, askEvery = 1, atLeast = 0, atMost = 1 } = given;
  const chance = chanceFrom(seeded(JSON.stringify(given)));
  const faults = Object.entries(bias).map(([cause, percent]) => `${cause} ${percent < 0 ? "short" : "long"}`);
  const told = (shots) => findingsIn(shots).findings.map(({ cause, direction }) => `${cause} ${direction}`);
  const counts = {
    told: (shots) => faults.every((fault) => told(shots).includes(fault)),
    everWrong: (shots) =>
      shots.some(
        (_, at) =>
          (at + 1) % askEvery === 0 && told(shots.slice(0, at + 1)).some((name) => !faults.includes(name)),
      ),
  }[count];
  let counted = 0;
  for (let player = 0; player < players; player += 1) if (counts(simulatePlayer(chance, given))) counted += 1;
  const share = counted / players;
  return { met: share >= atLeast && share <= atMost, share };
};
