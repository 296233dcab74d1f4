import type { Side } from "../../../table/table";
import { type Clock, type Force, type Game, isTeam, type Phase, type Team } from "./game";
import { postInOwnMovement } from "./spotter";
import { type AslUnit, isGone, isVehicle } from "./units";

export const PHASES: readonly Phase[] = ["prep", "movement", "defensive", "advancing"];

const opponentOf = (side: Side): Side => (side === "blue" ? "red" : "blue");

/** The side that acts in this phase. */
export const activeSide = ({ attacker, phase }: Clock): Side =>
  phase === "defensive" ? opponentOf(attacker) : attacker;

export type TimingRefusal = "otherSide" | "movementPhase" | "hasFired" | "holdingFire" | "hasMoved";

/** Why this is not the moment for the mortar to be used, if it is not. */
export function timingRefusal({ clock }: Game, { side, weapon, moved }: Team): TimingRefusal | null {
  if (side !== activeSide(clock)) return "otherSide";
  if (clock.phase === "movement") return "movementPhase";
  if (weapon.fire === "done") return "hasFired";
  if (weapon.opportunity && clock.phase === "prep") return "holdingFire";
  // A4.41
  return moved > 0 ? "hasMoved" : null;
}

/** Whether the unit has a mortar that it could still fire, assemble or dismantle in this phase. */
export const mayAct = (game: Game, force: Force): boolean =>
  isTeam(force) &&
  !isGone(force.unit) &&
  (force.weapon.state === "ready" || force.weapon.state === "dismantled") &&
  !timingRefusal(game, force);

function rested(unit: AslUnit): AslUnit {
  if (isVehicle(unit)) return { ...unit, moving: false };
  return unit.status === "pinned" ? { ...unit, status: "goodOrder" } : unit;
}

function inNewPhase(force: Force, clock: Clock): Force {
  const { weapon } = force;
  if (clock.phase === "prep") {
    const fresh = weapon && { ...weapon, fire: "unfired" as const, opportunity: null, director: null };
    return { ...force, unit: rested(force.unit), marker: null, moved: 0, spotted: [], weapon: fresh };
  }
  if (!weapon) return { ...force, spotted: [] };
  const ownMovement = clock.phase === "movement" && force.side === clock.attacker;
  const spotter =
    weapon.spotter && ownMovement
      ? { ...weapon.spotter, post: postInOwnMovement(weapon.spotter.post) }
      : weapon.spotter;
  return {
    ...force,
    spotted: [],
    weapon: { ...weapon, spotter, fire: weapon.fire === "again" ? "done" : weapon.fire },
  };
}

function followingPhase(game: Game): Game {
  const { turn, attacker, phase } = game.clock;
  const following = PHASES[PHASES.indexOf(phase) + 1];
  const next = opponentOf(attacker);
  const clock: Clock = following
    ? { turn, attacker, phase: following }
    : { turn: next === game.opener ? turn + 1 : turn, attacker: next, phase: "prep" };
  return { ...game, clock, forces: game.forces.map((force) => inNewPhase(force, clock)) };
}

function mattersToMortars(game: Game): boolean {
  const { clock, forces } = game;
  if (clock.phase === "movement")
    return forces.some((force) => isTeam(force) && force.side === clock.attacker);
  const opensTurn = clock.phase === "prep" && clock.attacker === game.opener;
  return opensTurn || forces.some((force) => mayAct(game, force));
}

/** Plays on to the next phase in which a mortar has something to do. The start of a turn is never passed over. */
export function nextPhase(game: Game): Game {
  let next = followingPhase(game);
  while (!mattersToMortars(next)) next = followingPhase(next);
  return next;
}
