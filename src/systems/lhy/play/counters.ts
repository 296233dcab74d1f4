import type { Counter, StageFigure, Tone } from "../../../activity/stage";
import { hexCentre } from "../../../table/hexes";
import { frontSpots } from "../../hex/play/standing";
import { stacked } from "../../hex/play/unit-counters";
import { isLoaded } from "../rules/counters";
import type { Force, Game } from "../rules/game";

const FACES: readonly (readonly [applies: (force: Force) => boolean, tone: Tone, ...lines: string[]])[] = [
  [({ kind }) => kind === "fp", "plain", "FP"],
  [({ kind, steps }) => kind === "squad" && steps === 1, "plain", "1", "step"],
  [({ disrupted }) => disrupted, "guess", "Disrupted"],
  [({ regrouping }) => regrouping, "plain", "Regroup"],
  [({ heroic }) => heroic, "good", "Heroic"],
  [({ outOfCommand }) => outOfCommand, "plain", "Out of", "Command"],
  [({ assaulting }) => assaulting, "plain", "Assault"],
  [({ shocked }) => shocked, "guess", "Shock"],
  [isLoaded, "plain", "Loaded"],
  [({ helps }) => helps !== null, "good", "Helps"],
];

/** The counters that players would have put on their units. */
export function statusCounters({ grid, forces }: Game, figures: readonly StageFigure[]): Counter[] {
  const spots = frontSpots(figures);
  const counters = forces.flatMap((force) =>
    FACES.filter(([applies]) => !force.lost && applies(force)).map(([, tone, ...lines]) => ({
      id: `${force.index} ${lines.join(" ")}`,
      at: spots.get(force.index) ?? hexCentre(grid, force.hex),
      hex: force.hex,
      lines,
      tone,
    })),
  );
  return stacked(counters);
}
