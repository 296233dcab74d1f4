import { type Hex, hexGridOf, hexIsOnTable, hexKey, sameHex, unitHex } from "../../../table/hexes";
import { type Side, type Table, unitNames } from "../../../table/table";
import type { Board } from "../../hex/rules/board";
import { terrainAt } from "./board";
import { type Counter, factsOf, isLoaded, isVehicle } from "./counters";
import { impactOf, isHe, type Marker } from "./markers";
import type { MortarType } from "./mortars";
import type { Swallows } from "./placement";
import { type Sight, sightBetween } from "./sight";

/** A unit on the board. `index` is its place in the table's units. */
export type Force = Counter & {
  readonly index: number;
  readonly hex: Hex;
  /** The hex that a Russian leader has been named to help this turn. */
  readonly helps: Hex | null;
  /** The vehicle that a loaded unit is on, if it has one. */
  readonly rides: number | null;
};

/** `fired` this turn; then `pending` until it recovers. */
export type Readiness = "ready" | "fired" | "pending";

/** Each side has one mortar of each type, off the map. */
export type Mortars = Readonly<Record<MortarType, Readiness>>;

export type Game = Board<Force> & {
  readonly turn: number;
  readonly markers: readonly Marker[];
  readonly mortars: Readonly<Record<Side, Mortars>>;
  /** The hexes whose fire has been resolved this turn. */
  readonly resolved: readonly Hex[];
  /** Units that must withdraw before play goes on. */
  readonly withdrawing: readonly number[];
  /** The side whose own table edge is the player's. The other has the far one. */
  readonly nearSide: Side;
  readonly missionModifier: number;
};

const ALL_READY: Mortars = { under60: "ready", section60: "ready", section81: "ready", platoon81: "ready" };

function nearSideOf({ units, size }: Table): Side {
  const meanY = (side: Side): number => {
    const ys = units.flatMap((unit) => (unit.side === side ? [unit.models[0]?.y ?? 0] : []));
    return ys.length > 0 ? ys.reduce((sum, y) => sum + y, 0) / ys.length : size.depth / 2;
  };
  return meanY("red") < meanY("blue") ? "red" : "blue";
}

/** A unit that is newly loaded boards the first vehicle of its side in its hex, and then stays with it. */
export function boarded(game: Game): Game {
  const placeOf = ({ side, hex }: Force): string => `${side} ${hexKey(hex)}`;
  const vehicles = game.forces.filter((force) => isVehicle(force) && !force.lost);
  const firsts = new Map(vehicles.toReversed().map((vehicle) => [placeOf(vehicle), vehicle.index]));
  const ridden = (force: Force): number | undefined => {
    const own = game.forces[force.rides ?? -1];
    return own && isVehicle(own) && placeOf(own) === placeOf(force) ? own.index : firsts.get(placeOf(force));
  };
  const forces = game.forces.map((force) => ({
    ...force,
    rides: isLoaded(force) ? (ridden(force) ?? null) : null,
  }));
  return { ...game, forces };
}

/** Before anyone has boarded a vehicle. */
export function gameOf(table: Table): Game {
  const grid = hexGridOf(table);
  const names = unitNames(table.units);
  return {
    grid,
    terrain: table.terrain,
    turn: 1,
    forces: table.units.map((unit, index) => ({
      ...factsOf(unit),
      name: names[index] ?? unit.name,
      side: unit.side,
      lost: false,
      index,
      hex: unitHex(grid, unit),
      helps: null,
      rides: null,
    })),
    markers: [],
    mortars: { blue: ALL_READY, red: ALL_READY },
    resolved: [],
    withdrawing: [],
    nearSide: nearSideOf(table),
    missionModifier: 0,
  };
}

export function withForces(game: Game, changed: readonly Force[]): Game {
  const forces = [...game.forces];
  for (const force of changed) forces[force.index] = force;
  return { ...game, forces };
}

export const standingIn = ({ forces }: Game, hex: Hex): Force[] =>
  forces.filter((force) => !force.lost && sameHex(force.hex, hex));

export const ridersOf = ({ forces }: Game, vehicle: Force): Force[] =>
  forces.filter(({ rides, lost }) => rides === vehicle.index && !lost);

export const markersAt = ({ markers }: Game, hex: Hex): Marker[] =>
  markers.filter((marker) => sameHex(marker.hex, hex));

export const isUnderFire = (game: Game, hex: Hex): boolean => markersAt(game, hex).some(isHe);

export const isPrimaryImpactHex = (game: Game, hex: Hex): boolean =>
  impactOf(markersAt(game, hex)) === "primary";

/** Enemies who share a hex are in close combat, whether or not either is marked as assaulting. */
export const isAssaultHex = (game: Game, hex: Hex): boolean =>
  standingIn(game, hex).some(({ assaulting, side }, _, [first]) => assaulting || side !== first?.side);

/** 11.4.11 */
export const swallowsIn =
  (game: Game): Swallows =>
  (hex) => {
    if (!hexIsOnTable(game.grid, hex)) return "offTable";
    return terrainAt(game, hex).includes("water") ? "water" : null;
  };

export const sightIn = (game: Game, from: Hex, to: Hex): Sight =>
  sightBetween(
    (hex) => ({ terrain: terrainAt(game, hex), marked: markersAt(game, hex).length > 0 }),
    from,
    to,
  );
