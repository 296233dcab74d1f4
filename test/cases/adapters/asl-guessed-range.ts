import { mayFire } from "../../../src/systems/asl/rules/may-fire";
import { sightBetween } from "../../../src/systems/asl/rules/sight";
import { guessedHex, hexCentre, hexRange, sameHex } from "../../../src/table/hexes";
import { distanceBetween } from "../../../src/table/plane";
import { firingOf, groundOf } from "../asl-given";

export default ({ hexSize, from, to, guess, ...given }) => {
  const grid = { hexSize, size: { width: 0, depth: 0 } };
  const ground = groundOf(given);
  const { hex } = guessedHex(grid, from, to, guess);
  const range = hexRange(from, hex);
  const { allowed } = mayFire({
    ...firingOf(given),
    mortarState: "ready",
    firerStatus: "goodOrder",
    firerTerrain: ground(from).terrain,
    range,
    view: sightBetween(ground, from, hex),
    spotter: null,
  });
  const distance = distanceBetween(hexCentre(grid, from), hexCentre(grid, to));
  return { distance, hex, range, onTarget: sameHex(hex, to), wasted: !allowed };
};
