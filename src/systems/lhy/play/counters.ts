import type { Counter, StageFigure } from "../../../activity/stage";
import { unitCounters } from "../../hex/play/unit-counters";
import { isLoaded } from "../rules/counters";
import type { Game } from "../rules/game";

/** The counters that players would have put on their units. */
export const statusCounters = (game: Game, figures: readonly StageFigure[]): Counter[] =>
  unitCounters(game, figures, (force) =>
    force.lost
      ? []
      : [
          force.kind === "fp" && ["plain", "FP"],
          force.kind === "squad" && force.steps === 1 && ["plain", "1", "step"],
          force.disrupted && ["guess", "Disrupted"],
          force.regrouping && ["plain", "Regroup"],
          force.heroic && ["good", "Heroic"],
          force.outOfCommand && ["plain", "Out of", "Command"],
          force.assaulting && ["plain", "Assault"],
          force.shocked && ["guess", "Shock"],
          isLoaded(force) && ["plain", "Loaded"],
          force.helps && ["good", "Helps"],
        ],
  );
