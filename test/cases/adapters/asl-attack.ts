import { fireShot } from "../../../src/systems/asl/rules/attack";
import { aimOf, coverOf, firingOf, shownUnit, unitOf, withDice } from "../asl-given";

export default (given) => {
  const targets = (given.targets ?? []).map((target, index) => ({
    ...aimOf(target),
    ...coverOf(target),
    hex: String(index),
    units: (target.units ?? []).map(unitOf),
  }));
  const shots = [];
  const held = given.acquisition;
  let last = {
    acquisition: held ? { hex: String(held.target), level: held.level } : null,
    mayFireAgain: true,
  };
  const { diceUsed } = withDice(given, (roll) => {
    for (const { target: index = 0, turn } of given.shots ?? [{}]) {
      if (!last.mayFireAgain) break;
      const target = targets[index] ?? null;
      last = fireShot({ firing: firingOf({ ...given, turn }), target, acquisition: last.acquisition }, roll);
      if (target) target.units = last.units;
      shots.push({ hits: last.hits, results: last.results });
    }
  });
  const { acquisition, mortarState, mayFireAgain } = last;
  return {
    shots,
    units: targets.map(({ units }) => units.map(shownUnit)),
    acquisition: acquisition && { target: Number(acquisition.hex), level: acquisition.level },
    mortarState,
    mayFireAgain,
    diceUsed,
  };
};
