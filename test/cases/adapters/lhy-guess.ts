import { isHindered } from "../../../src/systems/lhy/rules/fire-action";
import { sightBetween } from "../../../src/systems/lhy/rules/sight";
import { guessedHex, sameHex } from "../../../src/table/hexes";
import { groundOf } from "../lhy-given";

export default ({ hexSize, from, to, guess, map }) => {
  const { hex } = guessedHex({ hexSize, size: { width: 0, depth: 0 } }, from, to, guess);
  return {
    hex,
    onTarget: sameHex(hex, to),
    hindered: isHindered(sightBetween(groundOf(map), from, hex).view),
  };
};
