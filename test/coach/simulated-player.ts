import { chanceFrom, seeded } from "../../src/chance/random";
import { BANDS, drawShot } from "../../src/coach/dealer/draws";

/** One player's shots, dealt by the app's dealer. The keys are those of the `coach-players` cases (docs/coach.md). */
export function simulatePlayer(chance, player) {
  const { shots, sigma, bias = {}, curedAfter = Infinity, drill } = player;
  const { hiddenNoise = 1, carryOver = 0, step = 0.5, typoRate = 0 } = player;
  const normal = () =>
    Math.sqrt(-2 * Math.log(1 - chance.uniform())) * Math.cos(2 * Math.PI * chance.uniform());
  const b = (cause) => Math.log(1 + (bias[cause] ?? 0) / 100);
  let noise = normal();
  return Array.from({ length: shots }, (_, at) => {
    const { distance, angle, hidden } = drawShot(chance, BANDS.full, drill);
    const fault =
      b("overall") +
      (b("range") * Math.log(distance / Math.sqrt(432))) / Math.log(12) +
      b("depth") * Math.cos((angle * Math.PI) / 180) ** 2 +
      (hidden ? b("hidden") : 0);
    noise = carryOver * noise + Math.sqrt(1 - carryOver ** 2) * normal();
    const error = (at < curedAfter ? fault : 0) + sigma * noise * (hidden ? hiddenNoise : 1);
    const typo = chance.uniform() < typoRate ? chance.pick([10, 2.54]) : 1;
    const guess = typo * step * Math.max(1, Math.round((distance * Math.exp(error)) / step));
    return { guess, distance, angle, hidden };
  });
}

/** The same as rated rounds of ten, a shot every five seconds from the start of 2025. */
export function simulateRounds(player, name = "simulated") {
  const shots = simulatePlayer(chanceFrom(seeded(name)), { sigma: 0.08, ...player }).map((shot, at) => ({
    ...shot,
    number: (at % 10) + 1,
    at: Date.UTC(2025, 0, 1) + 5000 * at,
    rated: true,
    aided: false,
  }));
  return Array.from({ length: Math.ceil(shots.length / 10) }, (_, at) => {
    const ten = shots.slice(10 * at, 10 * at + 10);
    return { id: `${name}-${at + 1}`, drill: "round", at: ten.at(-1).at, shots: ten };
  });
}
