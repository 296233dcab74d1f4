import { type Hex, hexIsOnTable, hexKey, hexRange, sameHex } from "../../../table/hexes";
import type { Outcome, Shot } from "./attack";
import { hasWall, terrainIn } from "./board";
import { turnToward } from "./covered-arc";
import { type FirePhase, type Firing, leaderApplies, stepsTurned } from "./firing";
import {
  forceAt,
  type Game,
  isInfantry,
  isTeam,
  settled,
  standingIn,
  teamAt,
  withForce,
  withWeapon,
} from "./game";
import {
  type FireRefusal,
  mayFire,
  mustRollBreakdown,
  type Position,
  type Request,
  unfitness,
  validSpotter,
} from "./may-fire";
import { type Ground, type Sight, sightBetween } from "./sight";
import { keepsFirepower, markerFor, type Served, sharingRefusal } from "./spotter";
import { type TimingRefusal, timingRefusal } from "./turn";
import { givesCover, isTarget, isVehicle } from "./units";

/** What the player chooses. All else comes from the table. `firer` and `leader` are units. */
export type Order = {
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
  return (hex) => ({ terrain: terrainIn(game.grid, game.terrain, hex), vehicle: covered.has(hexKey(hex)) });
}

export const sightFrom = (game: Game, unit: number, to: Hex): Sight =>
  sightBetween(groundOf(game), forceAt(game, unit).hex, to);

/** The unit that holds the post of spotter for this firer's mortar. */
export function spotterOf(game: Game, firer: number): number | null {
  const spotter = forceAt(game, firer).weapon?.spotter;
  return spotter?.post === "held" ? spotter.unit : null;
}

/** The leaders who could direct this firer's mortar (C9.2), best first. */
export function leadersFor(game: Game, firer: number): { index: number; leadership: number }[] {
  const { unit, side, hex, weapon } = teamAt(game, firer);
  if (!leaderApplies({ mortar: weapon.mortar, firer: unit.kind })) return [];
  return standingIn(game, hex)
    .flatMap((index) => {
      const force = forceAt(game, index);
      const free = force.side === side && force.marker === null && index !== spotterOf(game, firer);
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
    firerTerrain: terrainIn(game.grid, game.terrain, hex),
  };
}

export function requestOf(game: Game, { firer, hex, spotted }: Order): Request {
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

function firingOf(game: Game, order: Order, request: Request): Firing {
  const spotter = order.spotted ? validSpotter(request) : null;
  return {
    mortar: request.mortar,
    firer: request.firer,
    firerTerrain: request.firerTerrain,
    turn: request.turn,
    pinned: request.firerStatus === "pinned",
    spotted: spotter !== null,
    spotterPinned: spotter?.status === "pinned",
    leader: leadersFor(game, order.firer).find(({ index }) => index === order.leader)?.leadership ?? 0,
    phase: game.clock.phase as FirePhase,
    opportunityFire: teamAt(game, order.firer).weapon.opportunity !== null,
  };
}

/** A7.35: only a squad can both spot and use a mortar of its own in one Player Turn. */
export function usesOwnWeapon(game: Game, index: number): boolean {
  const { unit, weapon } = forceAt(game, index);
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

const servedBy = (game: Game, { firer, hex }: Order): Served => ({
  hex: hexKey(forceAt(game, firer).hex),
  target: hexKey(hex),
});

function spottingRefusal(game: Game, order: Order): ShotRefusal | null {
  const spotter = order.spotted ? spotterOf(game, order.firer) : null;
  if (spotter === null) return null;
  if (usesOwnWeapon(game, spotter)) return "spotterBusy";
  const { spotted } = forceAt(game, spotter);
  const shared = spotted.some(({ by }) => by !== order.firer);
  return shared ? sharingRefusal([...spotted, servedBy(game, order)]) : null;
}

export function declare(game: Game, order: Order): Declaration {
  const refuse = (reason: ShotRefusal): Declaration => ({ allowed: false, reason });
  const { hex } = order;
  const standing = standingRefusal(game, order.firer);
  if (standing) return refuse(standing);
  if (!hexIsOnTable(game.grid, hex)) return refuse("offTable");
  const request = requestOf(game, order);
  const permission = mayFire(request);
  if (!permission.allowed) return refuse(permission.reason);
  const spotting = spottingRefusal(game, order);
  if (spotting) return refuse(spotting);
  const units = standingIn(game, hex).map((index) => forceAt(game, index).unit);
  if (units.filter((unit) => isVehicle(unit) && isTarget(unit)).length > 1) return refuse("twoVehicles");
  const target = {
    hex: hexKey(hex),
    range: request.range,
    hindrance: permission.hindrance,
    terrain: terrainIn(game.grid, game.terrain, hex),
    wall: hasWall(game.grid, game.terrain, hex),
    units,
  };
  const { acquisition } = teamAt(game, order.firer).weapon;
  return { allowed: true, shot: { firing: firingOf(game, order, request), target, acquisition } };
}

/** A6.11. The mortar does not turn for it. */
export const wastedShot = (game: Game, order: Order): Shot => ({
  firing: { ...firingOf(game, order, requestOf(game, order)), turn: 0 },
  target: null,
  acquisition: null,
});

/** C9.3: whether this Opportunity Firer is left with no spotter and no sight of the hex, and has yet to roll. */
export function owesBreakdownRoll(game: Game, firer: number, hex?: Hex): boolean {
  const team = forceAt(game, firer);
  if (!isTeam(team) || !team.weapon.opportunity || team.weapon.fire !== "unfired") return false;
  if (game.clock.phase === "movement") return false;
  const order = { firer, hex: team.weapon.opportunity, spotted: false, leader: null };
  const blindTo = (to: Hex): boolean =>
    mustRollBreakdown(requestOf(game, { ...order, hex: to }), game.clock.phase as FirePhase, true);
  return blindTo(order.hex) && (!hex || sameHex(hex, order.hex) || blindTo(hex));
}

export function afterShot(game: Game, order: Order, { firing, target }: Shot, outcome: Outcome): Game {
  const team = teamAt(game, order.firer);
  const marker = markerFor(firing.phase);
  const turns = stepsTurned(firing) > 0;
  let next = withWeapon(game, order.firer, {
    state: outcome.mortarState,
    acquisition: outcome.acquisition,
    fire: outcome.mayFireAgain ? "again" : "done",
    dice: [],
  });
  next = withForce(next, order.firer, {
    marker,
    facing: turns ? turnToward(team.facing, team.hex, order.hex).facing : team.facing,
  });
  const spotter = firing.spotted ? spotterOf(game, order.firer) : null;
  if (spotter !== null) {
    const spotted = [...forceAt(game, spotter).spotted, { ...servedBy(game, order), by: order.firer }];
    next = withForce(next, spotter, { marker, spotted });
  }
  for (const [at, index] of (target ? standingIn(game, order.hex) : []).entries())
    next = withForce(next, index, { unit: outcome.units[at] ?? forceAt(game, index).unit });
  return settled(next);
}
