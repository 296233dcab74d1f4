import { isHindered } from "../../../src/rules/lhy/fire-action";
import { sightBetween } from "../../../src/rules/lhy/sight";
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
