import { resolveRolls } from "../../src/chance/rolls";
import { aslUnitOf, factsOf } from "../../src/systems/asl/rules/counters";
import { mortarOf } from "../../src/systems/asl/rules/mortars";
import { hexKey, neighbours } from "../../src/table/hexes";

export const firerOf = ({ firer = "crew" }) => (firer === "loneSmc" ? "smc" : firer);

export const firingOf = (given) => ({
  mortar: mortarOf(given.mortar),
  firer: firerOf(given),
  pinned: given.pinned ?? false,
  spotted: given.spotted ?? false,
  spotterPinned: given.spotterPinned ?? false,
  leader: given.leader ?? 0,
  turn: given.turn ?? 0,
  firerTerrain: given.firerTerrain ?? "open",
  phase: given.phase ?? "prep",
  opportunityFire: given.opportunityFire ?? false,
});

export function unitOf(given = {}) {
  const asl = { kind: "squad", vehicleState: given.status, ...given };
  return aslUnitOf(asl.kind, factsOf({ models: [], asl }));
}

export const shownUnit = ({ kind, status }) => ({ kind, status });

export const aimOf = ({ range = 0, hindrance = 0, acquired = 0 }) => ({ range, hindrance, acquired });

export const coverOf = ({ terrain = "open", wall = false, vehicleCover = false }) => ({
  terrain,
  wall,
  vehicleCover,
});

export function groundOf({ terrain = {}, wrecks = [] }) {
  const holds = (hexes, hex) => hexes.some((each) => hexKey(each) === hexKey(hex));
  return (hex) => ({
    terrain: Object.keys(terrain).find((name) => holds(terrain[name], hex)) ?? "open",
    vehicle: holds(wrecks, hex),
  });
}

export function withDice({ dice = [], furtherDie }, rule) {
  const resolution = resolveRolls(furtherDie ? [...dice, furtherDie] : dice, rule);
  if (!resolution.complete) throw new Error(`The case has no dice for: ${resolution.wanted.name}`);
  return { ...resolution, diceUsed: resolution.faces.length };
}

/** The hex at a range from `[0, 0]`, along one of the six rows that meet there. */
export const alongRow = (row, range) => neighbours([0, 0])[row % 6].map((step) => step * range);

/** Blue is the side that acts. */
export const inPhase = (game, phase) => ({
  ...game,
  clock: { turn: 1, attacker: phase === "defensive" ? "red" : "blue", phase },
});
