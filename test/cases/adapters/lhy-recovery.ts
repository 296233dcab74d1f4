import { isHe } from "../../../src/systems/lhy/rules/markers";
import { endTurn } from "../../../src/systems/lhy/rules/turn";
import { gameWith, MIDDLE } from "../../systems/lhy/rules/board";
import { withDice } from "../lhy-given";

export default ({ mortar, turns, he = 0, smoke = 0, dice }) =>
  withDice(dice, (roll) => {
    const fresh = gameWith([]);
    let game = {
      ...fresh,
      mortars: { ...fresh.mortars, blue: { ...fresh.mortars.blue, [mortar]: "fired" } },
      markers: [...Array(he).fill("he"), ...Array(smoke).fill("smoke")].map((ammo) => ({
        ammo,
        hex: MIDDLE,
      })),
    };
    const ends = Array.from({ length: turns }, () => {
      game = endTurn(game, roll, () => {});
      return game;
    });
    return {
      states: ends.map(({ mortars }) => mortars.blue[mortar]),
      heLeft: ends.map(({ markers }) => markers.filter(isHe).length),
      smokeLeft: ends.map(({ markers }) => markers.filter((marker) => !isHe(marker)).length),
    };
  });
