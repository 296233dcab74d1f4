import { findWeapon } from "../../src/activity/order";
import { USUAL_SETTINGS } from "../../src/activity/shot/state";
import { ammunitionOf } from "../../src/systems/cards/rules/order";
import { OUR_WEAPONS } from "../../src/systems/cards/rules/weapons";
import { battlefieldOf } from "../../src/table/battlefield";
import { DEFAULT_SKILL, miniatureOf, STANDARD_SIZE } from "../../src/table/table";

/** A case's model is a rifleman but for what it says. */
export const caseModel = (given) => miniatureOf({ figure: "rifleman", rotation: 0, ...given });

export const caseTerrain = (terrain = []) => terrain.map((piece) => ({ rotation: 0, ...piece }));

/** The firer against one unit, whose first model is the target. */
export function caseSides({ skill = DEFAULT_SKILL, ...given }) {
  const unit = (side, models) => ({ name: side, side, skill, models: models.map(caseModel) });
  const field = battlefieldOf({
    name: "Case",
    size: STANDARD_SIZE,
    terrain: caseTerrain(given.terrain),
    units: [unit("blue", [given.firer]), unit("red", given.models)],
  });
  const [firer, ...models] = field.models;
  return { field, firer, models };
}

export function caseShot({ weapon: name, mode = "indirect", ammunition, guess, ...given }) {
  const { field, firer, models } = caseSides(given);
  const weapon = findWeapon(name, OUR_WEAPONS);
  const order = {
    firer,
    target: models[0],
    weapon,
    mode,
    guess,
    ammunition: ammunition ?? ammunitionOf(weapon)[0],
    conventions: USUAL_SETTINGS,
  };
  return { field, order, models };
}
