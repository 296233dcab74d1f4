import type { Edit, Following } from "../../hex/play/adopt";
import { forceAt } from "../../hex/rules/board";
import { shotOf } from "../rules/declare";
import { isTeam, settled, type Weapon } from "../rules/game";
import { mayBeFirer, withFirer, withLikelyFirer } from "./choosing";
import type { AslState } from "./state";

function followedWeapon(weapon: Weapon, edit: Edit): Weapon {
  const { director, spotter, acquisition, opportunity } = weapon;
  const unit = edit.unit(spotter?.unit ?? null);
  return {
    ...weapon,
    director: edit.unit(director),
    spotter: spotter && unit !== null ? { ...spotter, unit } : null,
    acquisition: acquisition && { ...acquisition, hex: edit.hex(acquisition.hex) },
    opportunity: opportunity && edit.hex(opportunity),
  };
}

export const FOLLOWING: Following<AslState> = {
  game(game, edit) {
    const forces = game.forces.map((force) => ({
      ...force,
      weapon: force.weapon && followedWeapon(force.weapon, edit),
      spotted: force.spotted.flatMap(({ hex, target, by: firer }) => {
        const by = edit.unit(firer);
        return by === null ? [] : [{ hex: edit.hex(hex), target: edit.hex(target), by }];
      }),
    }));
    return settled({ ...game, forces });
  },
  procedure({ procedure, before }, edit, game) {
    const firer = edit.unit(procedure.firer);
    if (firer === null || !isTeam(forceAt(game, firer))) return null;
    const choice = { ...procedure, firer, leader: edit.unit(procedure.leader) };
    return shotOf(game, choice).wasted === shotOf(before, procedure).wasted ? choice : null;
  },
  choices(state, edit) {
    const firer = edit.unit(state.firer);
    const next = {
      ...state,
      firer,
      leader: state.leader === "best" ? state.leader : edit.unit(state.leader),
    };
    if (state.underway) return next;
    return firer !== null && mayBeFirer(forceAt(state.game, firer))
      ? withFirer(next, firer)
      : withLikelyFirer(next);
  },
};
