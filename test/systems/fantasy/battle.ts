import * as shot from "../../../src/activity/shot";
import { orderOf } from "../../../src/activity/shot/declare";
import { fieldOf } from "../../../src/activity/shot/state";
import { seeded } from "../../../src/chance/random";
import gunnery from "../../../src/systems/fantasy/gunnery";
import { blue, red } from "../../../src/systems/fantasy/play/muster";
import { ARTILLERY_FACES } from "../../../src/systems/fantasy/rules/dice";
import { STANDARD_SIZE } from "../../../src/table/table";

export { blue, red };

/** Its tape starts at (30, 6), so whatever stands at (30, 36) is 30″ away. */
export const machine = (weapon) => ({
  ...blue("Gun", "cannon", [0, 0], undefined, { weapon }),
  models: [{ figure: "cannon", x: 30, y: 6 - 75 / 2 / 25.4, rotation: 0 }],
});

export const tableOf = (units, more = {}) => ({
  name: "Test",
  system: "fantasy",
  size: STANDARD_SIZE,
  terrain: [],
  units,
  ...more,
});

export const gameOn = (table, more = {}) => shot.init({ gunnery, table, random: seeded(1), ...more });

export const situationOf = (game, guess) => ({ field: fieldOf(game), order: orderOf(game, guess), pile: [] });

export const play = (game, ...actions) => actions.reduce(shot.step, game);

export const artillery = (face) => ARTILLERY_FACES.indexOf(face) + 1;

/** One shot with the player's own dice, which are faces counted from 1. */
export const fired = (game, guess, ...faces) =>
  play(
    game,
    { type: "nextShot" },
    { type: "settle", settings: { ownLuck: true } },
    { type: "fire", guess },
    { type: "goOn" },
    { type: "roll", faces },
  );
