import { findWeapon, lineOf } from "../../src/activity/order";
import { USUAL_SETTINGS } from "../../src/activity/shot/state";
import { ARTILLERY_FACES, BEARINGS, SCATTER_FACES } from "../../src/systems/fantasy/rules/dice";
import { profileOf } from "../../src/systems/fantasy/rules/profile";
import { weaponsOf } from "../../src/systems/fantasy/rules/weapons";
import { caseSides } from "./card-cases";

/** The firer takes no dice and is in no result, so it is left off the field. Each model has its own profile. */
export function fantasyAim({ edition, weapon: name, guess, ...given }) {
  const { field, firer, models } = caseSides(given);
  const weapon = findWeapon(name, weaponsOf({ fantasy: { edition } }));
  const order = { firer, target: models[0], weapon, mode: "indirect", guess, conventions: USUAL_SETTINGS };
  const profiles = (model) => profileOf({ fantasy: given.models[model.ref.model] }, model);
  return { field: { ...field, models }, order, profiles, line: lineOf(order) };
}

/** Hands the rules each die that they ask for, from the list of its kind. */
export function givenDice({ artillery = [], scatter = "hit", dice = [] }) {
  const artilleryFaces = artillery.map((face) => ARTILLERY_FACES.indexOf(face) + 1);
  const lists = {
    "Artillery die": artilleryFaces,
    "Scatter die": [SCATTER_FACES.indexOf(scatter === "hit" ? "hit" : "arrow") + 1],
    Degrees: [scatter || BEARINGS],
  };
  const sixes = [...dice];
  return (wanted) =>
    wanted.dice.map(({ label }) => {
      const face = (lists[label] ?? sixes).shift();
      if (face === undefined) throw new Error(`The case has too few dice: ${wanted.name}`);
      return face;
    });
}
