import type { Counter, StageFigure } from "../../../activity/stage";
import { hexCentre } from "../../../table/hexes";
import { type CounterFace, unitCounters } from "../../hex/play/unit-counters";
import { signed } from "../../hex/play/working";
import { spotterOf } from "../rules/declare";
import type { Force, Game } from "../rules/game";
import { isGone, isVehicle } from "../rules/units";

const STATUS_FACES: Partial<Record<Force["unit"]["status"], CounterFace>> = {
  pinned: ["warning", "Pin"],
  broken: ["danger", "Broken"],
  immobilized: ["warning", "Immob."],
  shocked: ["danger", "Shock"],
  destroyed: ["plain", "Wreck"],
  burning: ["danger", "Blaze"],
};

const MORTAR_FACES: Partial<Record<NonNullable<Force["weapon"]>["state"], CounterFace>> = {
  dismantled: ["plain", "dm"],
  towed: ["plain", "Towed"],
  malfunctioned: ["danger", "Malf."],
  destroyed: ["danger", "Mortar", "lost"],
};

/** The counters that players would have put on their units. */
export function countersOf(game: Game, figures: readonly StageFigure[]): Counter[] {
  const spotters = new Set(game.forces.map((_, index) => spotterOf(game, index)));
  return unitCounters(game, figures, ({ unit, side, weapon, marker }, index) =>
    isGone(unit)
      ? []
      : [
          STATUS_FACES[unit.status],
          unit.hidden ? ["plain", "HIP"] : unit.concealed && ["plain", "?"],
          isVehicle(unit) ? unit.moving && ["plain", "Moved"] : unit.foxhole && ["plain", "Foxhole"],
          unit.kind === "smc" && unit.wounded && ["warning", "Wound"],
          spotters.has(index) && [side, "Spotter"],
          weapon && MORTAR_FACES[weapon.state],
          weapon?.opportunity && weapon.fire === "unfired" && ["guess", "Opp.", "Fire"],
          weapon?.fire === "again"
            ? ["good", "ROF"]
            : marker && ["guess", marker === "prepFire" ? "Prep" : "Final", "Fire"],
        ],
  );
}

/** C6.521 */
export const acquisitionCounters = ({ grid, forces }: Game): Counter[] =>
  forces.flatMap(({ weapon, side }, index) => {
    if (!weapon?.acquisition) return [];
    const { hex, level } = weapon.acquisition;
    return [
      { id: `${index} acquires`, at: hexCentre(grid, hex), lines: ["Acq.", signed(-level)], tone: side },
    ];
  });
