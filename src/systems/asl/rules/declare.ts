import type { Roller } from "../../../chance/rolls";
import { type Hex, hexIsOnTable, hexKey, hexRange, sameHex } from "../../../table/hexes";
import { forceAt } from "../../hex/rules/board";
import { fireShot, type Shot, type Step } from "./attack";
import { hasWall, terrainIn } from "./board";
import { turnToward } from "./covered-arc";
import { type FirePhase, type Firing, leaderApplies } from "./firing";
import { type Game, isInfantry, isTeam, settled, standingIn, teamAt, withForce, withWeapon } from "./game";
import {
  type FireRefusal,
  mayFire,
  mustRollBreakdown,
  type Position,
  type Request,
  unfitness,
  validSpotter,
} from "./may-fire";
import { isLight } from "./mortars";
import { type Ground, type Sight, sightBetween } from "./sight";
import { keepsFirepower, markerFor, type Served, sharingRefusal } from "./spotter";
import { type TimingRefusal, timingRefusal } from "./turn";
import { givesCover, isTarget, isVehicle } from "./units";

/** What the player chooses. All else comes from the table. `firer` and `leader` are units. */
export type ShotChoice = {
  readonly firer: number;
  readonly hex: Hex;
  readonly spotted: boolean;
  readonly leader: number | null;
};

export type ShotRefusal =
  | FireRefusal
  | TimingRefusal
  | "busySpotting"
  | "spotterBusy"
  | "otherHex"
  | "otherTarget"
  | "offTable"
  | "twoVehicles";

export type Declaration =
  { readonly allowed: true; readonly shot: Shot } | { readonly allowed: false; readonly reason: ShotRefusal };

export function groundOf(game: Game): Ground {
  const covered = new Set(game.forces.flatMap(({ unit, hex }) => (givesCover(unit) ? [hexKey(hex)] : [])));
  return (hex) => ({ terrain: terrainIn(game, hex), vehicle: covered.has(hexKey(hex)) });
}

export const sightFrom = (game: Game, unit: number, to: Hex): Sight =>
  sightBetween(groundOf(game), forceAt(game, unit).hex, to);

/** The unit that holds the post of spotter for this firer's mortar. */
export function spotterOf(game: Game, firer: number): number | null {
  const spotter = forceAt(game, firer).weapon?.spotter;
  return spotter?.post === "held" ? spotter.unit : null;
}

/** The leaders who could direct this firer's mortar (C9.2), best first. Each directs one weapon a turn (A7.53). */
export function leadersFor(game: Game, firer: number): { index: number; leadership: number }[] {
  const { unit, side, hex, weapon } = teamAt(game, firer);
  if (!leaderApplies({ mortar: weapon.mortar, firer: unit.kind })) return [];
  return standingIn(game, hex)
    .flatMap((index) => {
      const force = forceAt(game, index);
      const isUnused = force.marker === null || index === weapon.director;
      const free = force.side === side && isUnused && index !== spotterOf(game, firer);
      return free && force.unit.kind === "smc" && force.unit.status === "goodOrder"
        ? [{ index, leadership: force.unit.leadership }]
        : [];
    })
    .sort((a, b) => a.leadership - b.leadership);
}

function positionOf(game: Game, firer: number): Position {
  const { unit, hex, weapon } = teamAt(game, firer);
  return {
    mortar: weapon.mortar,
    mortarState: weapon.state,
    firer: unit.kind,
    firerStatus: unit.status,
    firerTerrain: terrainIn(game, hex),
  };
}

export function requestOf(game: Game, { firer, hex, spotted }: ShotChoice): Request {
  const team = teamAt(game, firer);
  const index = spotterOf(game, firer);
  const spotter = index === null ? null : forceAt(game, index);
  return {
    ...positionOf(game, firer),
    range: hexRange(team.hex, hex),
    turn: turnToward(team.facing, team.hex, hex).steps,
    view: sightFrom(game, firer, hex),
    spotted,
    spotter:
      index !== null && spotter && isInfantry(spotter)
        ? {
            distance: hexRange(team.hex, spotter.hex),
            status: spotter.unit.status,
            view: sightFrom(game, index, hex),
          }
        : null,
  };
}

function firingOf(game: Game, choice: ShotChoice, request: Request): Firing {
  const spotter = choice.spotted ? validSpotter(request) : null;
  return {
    mortar: request.mortar,
    firer: request.firer,
    firerTerrain: request.firerTerrain,
    turn: request.turn,
    pinned: request.firerStatus === "pinned",
    spotted: spotter !== null,
    spotterPinned: spotter?.status === "pinned",
    leader: leadersFor(game, choice.firer).find(({ index }) => index === choice.leader)?.leadership ?? 0,
    phase: game.clock.phase as FirePhase,
    opportunityFire: teamAt(game, choice.firer).weapon.opportunity !== null,
  };
}

/** A7.35: only a squad can both spot and use a mortar of its own in one Player Turn. Directing one counts. */
export function usesOwnWeapon(game: Game, index: number): boolean {
  const { unit, weapon } = forceAt(game, index);
  if (game.forces.some((force) => force.weapon?.director === index)) return true;
  return (
    !keepsFirepower(unit) && weapon !== null && (weapon.fire !== "unfired" || weapon.opportunity !== null)
  );
}

/** Why the mortar can fire at no hex at all. It depends on no distance. */
export function standingRefusal(game: Game, firer: number): ShotRefusal | null {
  const team = teamAt(game, firer);
  const busy = team.marker !== null && team.weapon.fire === "unfired" && !keepsFirepower(team.unit);
  return unfitness(positionOf(game, firer)) ?? timingRefusal(game, team) ?? (busy ? "busySpotting" : null);
}

const servedBy = (game: Game, { firer, hex }: ShotChoice): Served => ({
  hex: forceAt(game, firer).hex,
  target: hex,
});

function spottingRefusal(game: Game, choice: ShotChoice): ShotRefusal | null {
  const spotter = choice.spotted ? spotterOf(game, choice.firer) : null;
  if (spotter === null) return null;
  if (usesOwnWeapon(game, spotter)) return "spotterBusy";
  const { spotted } = forceAt(game, spotter);
  const shared = spotted.some(({ by }) => by !== choice.firer);
  return shared ? sharingRefusal([...spotted, servedBy(game, choice)]) : null;
}

export function declare(game: Game, choice: ShotChoice): Declaration {
  const refuse = (reason: ShotRefusal): Declaration => ({ allowed: false, reason });
  const { hex } = choice;
  const standing = standingRefusal(game, choice.firer);
  if (standing) return refuse(standing);
  if (!hexIsOnTable(game.grid, hex)) return refuse("offTable");
  const request = requestOf(game, choice);
  const permission = mayFire(request);
  if (!permission.allowed) return refuse(permission.reason);
  const spotting = spottingRefusal(game, choice);
  if (spotting) return refuse(spotting);
  const units = standingIn(game, hex).map((index) => forceAt(game, index).unit);
  if (units.filter((unit) => isVehicle(unit) && isTarget(unit)).length > 1) return refuse("twoVehicles");
  const target = {
    hex,
    range: request.range,
    hindrance: permission.hindrance,
    terrain: terrainIn(game, hex),
    wall: hasWall(game, hex),
    units,
  };
  const { acquisition } = teamAt(game, choice.firer).weapon;
  return { allowed: true, shot: { firing: firingOf(game, choice, request), target, acquisition } };
}

/** A6.11. The mortar does not turn for it. */
const wastedShot = (game: Game, choice: ShotChoice): Shot => ({
  firing: { ...firingOf(game, choice, requestOf(game, choice)), turn: 0 },
  target: null,
  acquisition: null,
});

/** A shot that cannot be called off, such as a guessed one, is wasted if the rules forbid it. */
export function shotOf(
  game: Game,
  choice: ShotChoice,
): { shot: Shot; wasted: ShotRefusal | "owesRoll" | null } {
  const declaration = declare(game, choice);
  if (declaration.allowed) return { shot: declaration.shot, wasted: null };
  const wasted = owesBreakdownRoll(game, choice.firer, choice.hex) ? "owesRoll" : declaration.reason;
  return { shot: wastedShot(game, choice), wasted };
}

/** C9.3: whether this Opportunity Firer is left with no spotter and no sight of the hex, and has yet to roll. */
export function owesBreakdownRoll(game: Game, firer: number, hex?: Hex): boolean {
  const team = forceAt(game, firer);
  if (!isTeam(team) || !team.weapon.opportunity || team.weapon.fire !== "unfired") return false;
  const choice = { firer, hex: team.weapon.opportunity, spotted: false, leader: null };
  const blindTo = (to: Hex): boolean =>
    mustRollBreakdown(requestOf(game, { ...choice, hex: to }), game.clock.phase, true);
  return blindTo(choice.hex) && (!hex || sameHex(hex, choice.hex) || blindTo(hex));
}

/** One shot, and all that it changes. */
export function fire(game: Game, choice: ShotChoice, roll: Roller, tell: (step: Step) => void): Game {
  const { shot } = shotOf(game, choice);
  const { firing, target } = shot;
  const outcome = fireShot(shot, roll, tell);
  tell({ step: "outcome", outcome });
  const team = teamAt(game, choice.firer);
  const marker = markerFor(firing.phase);
  const leader = leadersFor(game, choice.firer).find(({ index }) => index === choice.leader)?.index;
  const aims = target !== null && !isLight(firing.mortar);
  let next = withWeapon(game, choice.firer, {
    state: outcome.mortarState,
    acquisition: outcome.acquisition,
    fire: outcome.mayFireAgain ? "again" : "done",
    director: leader ?? team.weapon.director,
    dice: [],
  });
  // A3.3: a leader who directs fire has fired.
  if (leader !== undefined) next = withForce(next, leader, { marker });
  next = withForce(next, choice.firer, {
    marker,
    facing: aims ? turnToward(team.facing, team.hex, choice.hex).facing : team.facing,
  });
  const spotter = firing.spotted ? spotterOf(game, choice.firer) : null;
  if (spotter !== null) {
    const spotted = [...forceAt(game, spotter).spotted, { ...servedBy(game, choice), by: choice.firer }];
    next = withForce(next, spotter, { marker, spotted });
  }
  for (const [at, index] of (target ? standingIn(game, choice.hex) : []).entries())
    next = withForce(next, index, { unit: outcome.units[at] ?? forceAt(game, index).unit });
  return settled(next);
}
