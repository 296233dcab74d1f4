import type { Roller } from "../../../chance/rolls";
import { byRangeFrom, type Hex, hexCentre, hexRange, sameHex } from "../../../table/hexes";
import { forceAt } from "../../hex/rules/board";
import { isLoaded, isVehicle } from "./counters";
import type { EffectStep } from "./effect";
import {
  type Force,
  type Game,
  isPrimaryImpactHex,
  markersAt,
  ridersOf,
  standingIn,
  swallowsIn,
  withForces,
} from "./game";
import { type Freedoms, freedomsIn, type Sequel, sequelFor } from "./impact-hex";
import { impactOf } from "./markers";
import { attacked } from "./resolution";

/** Units of one hex that go together: to the next hex, or with `to` null by withdrawing. */
export type Move = { readonly units: readonly number[]; readonly to: Hex | null };

export type Halt =
  | "tooLate"
  | "carried"
  | "shocked"
  | "rooted"
  | "withdrawOnly"
  | "mayNotEnter"
  | "water"
  | "offTable"
  | "nowhereToWithdraw";

export type MoveStep =
  | EffectStep
  | { readonly step: "sequels"; readonly sequels: readonly { unit: Force; sequel: Sequel | "trapped" }[] };

/** 10.3.1 */
export const WITHDRAWAL_HEXES = 4;

export const freedomsOf = (game: Game, force: Force, hex: Hex = force.hex): Freedoms =>
  freedomsIn(markersAt(game, hex), force.kind, isVehicle(force) && ridersOf(game, force).length > 0);

/** 10.3.1: nearer to the unit's own table edge. Routes are left out. Nearest first. */
export function withdrawalHexes(game: Game, { hex: from, side }: Force): Hex[] {
  const homeward = (hex: Hex): number => hexCentre(game.grid, hex).y * (side === game.nearSide ? -1 : 1);
  const offsets = Array.from({ length: 2 * WITHDRAWAL_HEXES + 1 }, (_, at) => at - WITHDRAWAL_HEXES);
  return offsets
    .flatMap((q) => offsets.map((r): Hex => [from[0] + q, from[1] + r]))
    .filter((hex) => hexRange(from, hex) <= WITHDRAWAL_HEXES && homeward(hex) > homeward(from))
    .filter((hex) => !swallowsIn(game)(hex) && !isPrimaryImpactHex(game, hex))
    .filter((hex) => standingIn(game, hex).every((other) => other.side === side))
    .sort(byRangeFrom(from));
}

export function haltOf(game: Game, force: Force, to: Hex | null): Halt | null {
  const { leave } = freedomsOf(game, force);
  // 5.0: a later move would take a hex's fire twice, or dodge it.
  if (game.resolved.length > 0) return "tooLate";
  if (isLoaded(force)) return "carried";
  if (force.shocked) return "shocked";
  if (leave === "never") return "rooted";
  if (!to) return withdrawalHexes(game, force).length > 0 ? null : "nowhereToWithdraw";
  if (leave === "withdrawOnly") return "withdrawOnly";
  return swallowsIn(game)(to) ?? (freedomsOf(game, force, to).mayEnter ? null : "mayNotEnter");
}

/** Whoever enters an enemy's hex assaults it. */
function arrived(game: Game, movers: readonly Force[], hex: Hex): Game {
  const present = standingIn(game, hex);
  return withForces(
    game,
    movers.map((force) => ({
      ...force,
      hex,
      hasActed: force.hasActed || !isLoaded(force),
      loaded: isLoaded(force) ? "moving" : "no",
      assaulting: present.some(({ side, assaulting }) => side !== force.side && !assaulting),
    })),
  );
}

/** 11.4.7: units that leave an impact hex are attacked first, with no TEM. */
export function move(
  game: Game,
  { units, to }: Move,
  lot: number,
  roll: Roller,
  tell: (step: MoveStep) => void,
): Game {
  const leaders = units.map((index) => forceAt(game, index));
  const carriers = new Map(
    leaders
      .filter(isVehicle)
      .flatMap((vehicle) => ridersOf(game, vehicle).map(({ index }) => [index, vehicle.index])),
  );
  const party = game.forces.filter(({ index }) => units.includes(index) || carriers.has(index));
  const hex = party[0]?.hex;
  if (!hex) return game;
  const impact = impactOf(markersAt(game, hex));
  const shelled =
    impact === "none" ? game : attacked(game, { hex, units: party, leaving: true, lot }, roll, tell);

  const sequelOf = (unit: Force): Sequel | "trapped" => {
    const carrier = carriers.get(unit.index);
    if (carrier !== undefined && !unit.lost)
      return sequelOf(forceAt(shelled, carrier)) === "moves" ? "moves" : "stays";
    const planned = impact === "none" ? "moves" : sequelFor(unit, impact);
    const sequel = planned === "moves" && !to ? "withdraws" : planned;
    return sequel === "withdraws" && withdrawalHexes(shelled, unit).length === 0 ? "trapped" : sequel;
  };
  const sequels = party
    .map(({ index }) => forceAt(shelled, index))
    .map((unit) => ({ unit, sequel: sequelOf(unit) }));
  tell({ step: "sequels", sequels });
  const whose = (wanted: Sequel): Force[] =>
    sequels.flatMap(({ unit, sequel }) => (sequel === wanted ? [unit] : []));
  return {
    ...(to ? arrived(shelled, whose("moves"), to) : shelled),
    withdrawing: whose("withdraws").map(({ index }) => index),
  };
}

/** The first unit that must withdraw does so, if it may go there. */
export function withdraw(game: Game, to: Hex): Game | null {
  const [index, ...withdrawing] = game.withdrawing;
  const force = index === undefined ? null : forceAt(game, index);
  if (!force || !withdrawalHexes(game, force).some((hex) => sameHex(hex, to))) return null;
  return { ...arrived(game, [force], to), withdrawing };
}
