import { type Hex, hexIsOnTable, hexRange } from "../../../table/hexes";
import { forceAt } from "../../hex/rules/board";
import {
  owesBreakdownRoll,
  requestOf,
  type ShotChoice,
  type ShotRefusal,
  spotterOf,
  standingRefusal,
  usesOwnWeapon,
} from "./declare";
import {
  type Force,
  type Game,
  isInfantry,
  isTeam,
  settled,
  standingIn,
  teamAt,
  withForce,
  withWeapon,
} from "./game";
import { opportunityRefusal } from "./may-fire";
import { canDismantle, portageOf } from "./mortars";
import { markerFor, mayMoveWith, type SpotterRefusal, spotterRefusal } from "./spotter";
import { activeSide, nextPhase, timingRefusal } from "./turn";
import { afterEvent, type Infantry, type InfantryEvent, inGoodOrder, isGone, isWreck } from "./units";

export type CommandRefusal =
  | ShotRefusal
  | SpotterRefusal
  | "enemySpotter"
  | "postHeld"
  | "postLost"
  | "blind"
  | "notPrep"
  | "cannotDismantle"
  | "notConversionPhase"
  | "notMovementPhase"
  | "cannotMove"
  | "prepFired"
  | "cannotCarry"
  | "overloaded"
  | "noMovementLeft"
  | "enemyHex"
  | "owesRoll"
  | "impossibleEvent";

export type CommandResult =
  { readonly ok: true; readonly game: Game } | { readonly ok: false; readonly refusal: CommandRefusal };

const done = (game: Game): CommandResult => ({ ok: true, game });
const refuse = (refusal: CommandRefusal): CommandResult => ({ ok: false, refusal });

/** C9.3. `recorded`: the player has written down that this hidden unit is a spotter. */
export function designateSpotter(game: Game, firer: number, index: number, recorded: boolean): CommandResult {
  const team = teamAt(game, firer);
  const candidate = forceAt(game, index);
  const { phase } = game.clock;
  const post = team.weapon.spotter?.post ?? "open";
  if (post !== "open") return refuse(post === "held" ? "postHeld" : "postLost");
  if (candidate.side !== team.side) return refuse("enemySpotter");
  if (index === firer || usesOwnWeapon(game, index)) return refuse("spotterBusy");
  // Their targets are compared when they fire.
  const mortars = game.forces.flatMap(({ hex }, other) =>
    other === firer || spotterOf(game, other) === index ? [{ hex, target: team.hex }] : [],
  );
  const distance = hexRange(team.hex, candidate.hex);
  const refusal = spotterRefusal({ unit: candidate.unit, distance, phase, recorded, mortars });
  if (refusal) return refuse(refusal);
  if (phase === "movement" || team.side !== activeSide(game.clock)) return refuse("notDesignationPhase");
  const marked = withForce(game, index, { marker: markerFor(phase) });
  return done(withWeapon(marked, firer, { spotter: { unit: index, post: "held" } }));
}

/** A7.25, C9.3 */
export function designateOpportunityFire(game: Game, choice: ShotChoice): CommandResult {
  const refusal =
    standingRefusal(game, choice.firer) ?? opportunityRefusal(requestOf(game, choice), game.clock.phase);
  if (refusal) return refuse(refusal);
  if (teamAt(game, choice.firer).weapon.fire !== "unfired") return refuse("hasFired");
  return done(withWeapon(game, choice.firer, { opportunity: choice.hex }));
}

/** C9.2, A9.8: dismantling or assembling takes the place of the mortar's fire. */
export function convert(game: Game, firer: number): CommandResult {
  const team = teamAt(game, firer);
  const { mortar, state, fire } = team.weapon;
  const { phase } = game.clock;
  if (!canDismantle(mortar) && state !== "dismantled") return refuse("cannotDismantle");
  if (state !== "ready" && state !== "dismantled") return refuse("notReady");
  if (!inGoodOrder(team.unit.status)) return refuse("firerBroken");
  if (phase !== "prep" && phase !== "defensive") return refuse("notConversionPhase");
  const refusal = timingRefusal(game, team) ?? (fire === "unfired" ? null : "hasFired");
  if (refusal) return refuse(refusal);
  const converted = withWeapon(game, firer, {
    state: state === "ready" ? "dismantled" : "ready",
    fire: "done",
    acquisition: null,
  });
  return done(withForce(converted, firer, { marker: markerFor(phase) }));
}

/** Portage points, or null for a load that cannot be carried. */
export const loadOf = ({ weapon }: Force): number | null =>
  weapon && weapon.state !== "destroyed" ? portageOf(weapon.mortar, weapon.state === "dismantled") : 0;

/** A4.11, A4.42, A17.2: movement factors, less one for each portage point over the unit's capacity. */
export function movementFactors({ kind, wounded }: Infantry, load: number): number {
  if (kind !== "smc") return Math.max(0, 4 - Math.max(0, load - 3));
  if (load > 2) return 0;
  return wounded ? 3 - load : 6 - Math.max(0, load - 1);
}

/** Why the unit can enter no further hex in this phase. */
export function haltOf(game: Game, index: number): CommandRefusal | null {
  const force = forceAt(game, index);
  if (game.clock.phase !== "movement" || force.side !== game.clock.attacker) return "notMovementPhase";
  if (!isInfantry(force) || force.unit.status !== "goodOrder") return "cannotMove";
  if (!mayMoveWith(force.marker)) return "prepFired";
  if (force.weapon?.opportunity) return "holdingFire";
  const load = loadOf(force);
  if (load === null) return "cannotCarry";
  const factors = movementFactors(force.unit, load);
  if (factors === 0) return "overloaded";
  return force.moved < factors ? null : "noMovementLeft";
}

/** Into the next hex, for one movement factor whatever its terrain. */
export function moveTo(game: Game, index: number, hex: Hex): CommandResult {
  const force = forceAt(game, index);
  const halt = haltOf(game, index);
  if (halt) return refuse(halt);
  if (!hexIsOnTable(game.grid, hex)) return refuse("offTable");
  const others = standingIn(game, hex).map((other) => forceAt(game, other));
  if (others.some(({ side, unit }) => side !== force.side && !isGone(unit) && !isWreck(unit)))
    return refuse("enemyHex");
  const unit = { ...force.unit, foxhole: false, hidden: false };
  const moved = withForce(game, index, { unit, hex, moved: force.moved + 1 });
  return done(isTeam(force) ? withWeapon(moved, index, { acquisition: null }) : moved);
}

/** Records what the rest of the game has done to a unit. */
export function recordEvent(game: Game, index: number, event: InfantryEvent): CommandResult {
  const force = forceAt(game, index);
  const unit = isInfantry(force) ? afterEvent(force.unit, event) : force.unit;
  return unit === force.unit ? refuse("impossibleEvent") : done(settled(withForce(game, index, { unit })));
}

export const firerOwingRoll = (game: Game): number =>
  game.forces.findIndex((_, index) => owesBreakdownRoll(game, index));

export const endPhase = (game: Game): CommandResult =>
  firerOwingRoll(game) >= 0 ? refuse("owesRoll") : done(nextPhase(game));
