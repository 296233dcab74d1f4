import type { Roller } from "../../../chance/rolls";
import { type Hex, hexRange, sameHex } from "../../../table/hexes";
import { isVehicle } from "./counters";
import { attack, type EffectStep, harmed, type Stack } from "./effect";
import {
  type Force,
  type Game,
  isAssaultHex,
  isPrimaryImpactHex,
  markersAt,
  ridersOf,
  standingIn,
  withForces,
} from "./game";
import { byHex, isHe } from "./markers";
import { RUSSIAN_COMMAND_HEXES } from "./request";

/** 13.3: a Russian leader helps from up to two hexes away, but not from an Assault or Primary Impact Hex. */
export const mayHelp = (game: Game, leader: Force, hex: Hex): boolean =>
  leader.kind === "leader" &&
  leader.nation === "russian" &&
  !leader.lost &&
  hexRange(leader.hex, hex) <= RUSSIAN_COMMAND_HEXES &&
  !isAssaultHex(game, leader.hex) &&
  !isPrimaryImpactHex(game, leader.hex);

export const stackOf = (game: Game, hex: Hex, units: readonly Force[], leaving: boolean): Stack => ({
  units,
  present: standingIn(game, hex),
  leaving,
  helped: game.forces
    .filter((leader) => leader.helps && sameHex(leader.helps, hex) && mayHelp(game, leader, hex))
    .map(({ side }) => side),
});

/** Unloading is left out, so the riders of a vehicle that is destroyed are set down unharmed. */
const setDown = (game: Game, wreck: Force): Game =>
  withForces(
    game,
    ridersOf(game, wreck).map((rider) => ({ ...rider, loaded: "no", rides: null })),
  );

/** `lot`, from 0 up to 1, decides which vehicle of several is the one that a shell would hit. */
export type Attack = {
  readonly hex: Hex;
  readonly units: readonly Force[];
  readonly leaving: boolean;
  readonly lot: number;
};

export function attacked(
  game: Game,
  { hex, units, leaving, lot }: Attack,
  roll: Roller,
  tell: (step: EffectStep) => void,
): Game {
  const vehicles = units.filter(isVehicle);
  const listed = [
    ...units.filter((unit) => !isVehicle(unit)),
    ...vehicles.slice(Math.floor(lot * vehicles.length)),
  ];
  const markers = markersAt(game, hex)
    .filter(isHe)
    .map(({ strength }) => strength);
  const harms = attack(markers, stackOf(game, hex, listed, leaving), roll, tell);
  const after = listed.map((force, at) => ({ ...force, ...harmed(force, harms[at] ?? "none") }));
  const wreck = after.find((force) => force.lost && isVehicle(force));
  const next = withForces(game, after);
  return wreck ? setDown(next, wreck) : next;
}

/** The hexes that hold HE markers and somebody to attack, and have yet to be resolved. */
export const unresolvedHexes = (game: Game): Hex[] =>
  byHex(game.markers.filter(isHe))
    .map(({ hex }) => hex)
    .filter((hex) => !game.resolved.some((done) => sameHex(done, hex)))
    .filter((hex) => standingIn(game, hex).some(({ kind }) => kind !== "fp"));

/** 13.1: the markers stay until the turn ends. */
export function resolveHex(
  game: Game,
  hex: Hex,
  lot: number,
  roll: Roller,
  tell: (step: EffectStep) => void,
): Game {
  const next = attacked(game, { hex, units: standingIn(game, hex), leaving: false, lot }, roll, tell);
  return { ...next, resolved: [...game.resolved, hex] };
}
