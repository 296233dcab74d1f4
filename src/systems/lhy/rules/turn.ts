import type { Roller } from "../../../chance/rolls";
import { hexKey } from "../../../table/hexes";
import { SIDE_NAMES, type Side } from "../../../table/table";
import { forceAt } from "../../hex/rules/board";
import { rollD10 } from "./d10";
import type { Game, Mortars } from "./game";
import { isHe, thinned } from "./markers";
import { MORTAR_TYPES, MORTARS, type MortarType } from "./mortars";

export type TurnStep =
  | { readonly step: "markersOff"; readonly he: number; readonly smoke: number; readonly smokeLeft: number }
  | {
      readonly step: "recovery";
      readonly side: Side;
      readonly mortar: MortarType;
      /** null in the turn in which it fired. */
      readonly die: number | null;
      readonly ready: boolean;
    };

/** 11.4.8: a mortar first rolls at the end of the turn after the one in which it fired. */
function recovered(side: Side, before: Mortars, roll: Roller, tell: (step: TurnStep) => void): Mortars {
  const after = { ...before };
  for (const mortar of MORTAR_TYPES.filter((type) => before[type] !== "ready")) {
    const { name, recoversOn } = MORTARS[mortar];
    const die =
      before[mortar] === "pending" ? rollD10(roll, `Recovery: ${SIDE_NAMES[side]}’s ${name}`) : null;
    const ready = die !== null && die <= recoversOn;
    after[mortar] = ready ? "ready" : "pending";
    tell({ step: "recovery", side, mortar, die, ready });
  }
  return after;
}

/** 5.0 V */
export function endTurn(game: Game, roll: Roller, tell: (step: TurnStep) => void): Game {
  const markers = thinned(game.markers);
  const he = game.markers.filter(isHe).length;
  tell({
    step: "markersOff",
    he,
    smoke: game.markers.length - he - markers.length,
    smokeLeft: markers.length,
  });
  const held = new Set(
    game.forces.flatMap(({ lost, side, hex }) => (lost ? [] : [`${side} ${hexKey(hex)}`])),
  );
  return {
    ...game,
    turn: game.turn + 1,
    markers,
    resolved: [],
    mortars: {
      blue: recovered("blue", game.mortars.blue, roll, tell),
      red: recovered("red", game.mortars.red, roll, tell),
    },
    forces: game.forces.map((force) => ({
      ...force,
      hasActed: false,
      helps: null,
      // Ours: a vehicle that has not moved for a whole turn has stopped.
      loaded: force.rides !== null && !forceAt(game, force.rides).hasActed ? "stationary" : force.loaded,
      // Close combat is left out, so an assault lasts for as long as it has defenders.
      assaulting:
        force.assaulting && held.has(`${force.side === "blue" ? "red" : "blue"} ${hexKey(force.hex)}`),
    })),
  };
}
