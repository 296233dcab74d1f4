import { sameHex } from "../../../table/hexes";
import type { Edit, Following } from "../../hex/play/adopt";
import { forceAt } from "../../hex/rules/board";
import { fullFacts } from "../rules/counters";
import { boarded } from "../rules/game";
import { withdrawalHexes } from "../rules/movement";
import { withLiveChoices } from "./choosing";
import type { LhyState } from "./state";

const staying = (units: readonly number[], edit: Edit): number[] =>
  units.flatMap((unit) => edit.unit(unit) ?? []);

export const FOLLOWING: Following<LhyState> = {
  game(game, edit) {
    const next = boarded({
      ...game,
      forces: game.forces.map((force) => ({
        ...force,
        ...fullFacts(force),
        rides: edit.unit(force.rides),
        helps: force.helps && edit.hex(force.helps),
      })),
      markers: game.markers.map((marker) => ({ ...marker, hex: edit.hex(marker.hex) })),
      resolved: game.resolved.map(edit.hex),
    });
    const hasRefuge = (unit: number): boolean => withdrawalHexes(next, forceAt(next, unit)).length > 0;
    return { ...next, withdrawing: staying(game.withdrawing, edit).filter(hasRefuge) };
  },
  procedure({ procedure }, edit, game) {
    if (procedure.kind === "request") {
      const observer = edit.unit(procedure.call.observer);
      return observer === null ? null : { ...procedure, call: { ...procedure.call, observer } };
    }
    if (procedure.kind !== "move") return procedure;
    const units = staying(procedure.move.units, edit).filter((unit) =>
      sameHex(forceAt(game, unit).hex, procedure.hex),
    );
    return { ...procedure, move: { ...procedure.move, units } };
  },
  choices(state, edit) {
    const next = {
      ...state,
      observer: edit.unit(state.observer),
      unit: edit.unit(state.unit),
      refusal: null,
    };
    return state.underway ? next : withLiveChoices({ ...next, refuge: null });
  },
};
