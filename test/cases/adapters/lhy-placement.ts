import { fallOf, markersIn } from "../../../src/systems/lhy/rules/placement";
import { sameHex } from "../../../src/table/hexes";
import { withDice } from "../lhy-given";

export default ({ water = [], dice, ...given }) => {
  const salvo = { ammo: "he", nation: "american", hindered: false, target: [0, 0], ...given };
  const swallows = (hex) => (water.some((wet) => sameHex(wet, hex)) ? "water" : null);
  return withDice(dice, (roll) => {
    const falls = Array.from({ length: markersIn(salvo) }, (_, index) =>
      fallOf(salvo, index, swallows, roll),
    );
    const markers = falls
      .filter(({ lost }) => !lost)
      .map(({ hex, impact, base }) => (salvo.ammo === "he" ? { hex, impact, base } : { hex }));
    return { markers, lost: falls.length - markers.length };
  });
};
