import { type Hex, hexGridOf, sameHex, unitHex } from "../../../table/hexes";
import { type Side, type Table, unitNames } from "../../../table/table";
import { type Board, forceAt } from "../../hex/rules/board";
import type { Acquisition } from "./attack";
import { aslUnitOf, factsOf } from "./counters";
import { type Facing, facingOf } from "./covered-arc";
import type { MortarId, OwnMortar } from "./facts";
import type { FirePhase } from "./firing";
import { canDismantle, isLight, type Mortar, type MortarState, mortarOf } from "./mortars";
import { type FireMarker, type Post, postAfter, type Served } from "./spotter";
import { type AslUnit, type Infantry, inGoodOrder, isVehicle } from "./units";

export type Phase = FirePhase | "movement";

/** `attacker` is the side whose Player Turn it is. */
export type Clock = { readonly turn: number; readonly attacker: Side; readonly phase: Phase };

/** A mortar in play. */
export type Weapon = {
  readonly choice: MortarId | OwnMortar;
  readonly mortar: Mortar;
  readonly state: MortarState;
  readonly acquisition: Acquisition | null;
  /** In this Player Turn. `again`: it has fired in this phase and kept its rate of fire. */
  readonly fire: "unfired" | "again" | "done";
  /** The hex that it had in mind when it was designated for Opportunity Fire. */
  readonly opportunity: Hex | null;
  readonly spotter: { readonly unit: number; readonly post: Post } | null;
  /** The leader who has directed it in this Player Turn. */
  readonly director: number | null;
  /** Set by the table, for its first shot. */
  readonly dice: readonly number[];
};

/** A unit in play, at the same index as on the table. */
export type Force<U extends AslUnit = AslUnit> = {
  readonly unit: U;
  readonly side: Side;
  readonly hex: Hex;
  readonly facing: Facing;
  readonly weapon: Weapon | null;
  readonly marker: FireMarker | null;
  /** The hexes that it has entered in this Player Turn. */
  readonly moved: number;
  /** The shots that it has spotted in this phase. `by` is the firer. */
  readonly spotted: readonly (Served & { readonly by: number })[];
};

export type Team = Force<Infantry> & { readonly weapon: Weapon };

export type Game = Board<Force> & {
  /** The side whose Player Turn opens each turn. */
  readonly opener: Side;
  readonly clock: Clock;
};

export function weaponOf(choice: Weapon["choice"], state: MortarState = "ready"): Weapon {
  const mortar = mortarOf(choice);
  const impossible = state === "dismantled" ? !canDismantle(mortar) : state === "towed" && isLight(mortar);
  return {
    choice,
    mortar,
    state: impossible ? "ready" : state,
    acquisition: null,
    fire: "unfired",
    opportunity: null,
    spotter: null,
    director: null,
    dice: [],
  };
}

export function gameOf(table: Table): Game {
  const grid = hexGridOf(table);
  const names = unitNames(table.units);
  const forces = table.units.map((each, index): Force => {
    const facts = factsOf(each);
    const unit = aslUnitOf(names[index] ?? each.name, facts);
    const { mortar, mortarState, dice } = facts;
    return {
      unit,
      side: each.side,
      hex: unitHex(grid, each),
      facing: facingOf(each.models[0]?.rotation ?? 0),
      weapon: mortar === "none" || isVehicle(unit) ? null : { ...weaponOf(mortar, mortarState), dice },
      marker: null,
      moved: 0,
      spotted: [],
    };
  });
  const armed = forces.filter(({ weapon }) => weapon);
  const opener = armed.length > 0 && armed.every(({ side }) => side === "red") ? "red" : "blue";
  return {
    grid,
    terrain: table.terrain,
    forces,
    opener,
    clock: { turn: 1, attacker: opener, phase: "prep" },
  };
}

export const isInfantry = (force: Force): force is Force<Infantry> => !isVehicle(force.unit);

export const isTeam = (force: Force): force is Team => isInfantry(force) && force.weapon !== null;

export function teamAt(game: Game, index: number): Team {
  const force = forceAt(game, index);
  if (!isTeam(force)) throw new RangeError(`${force.unit.name} has no mortar`);
  return force;
}

/** The indexes of the units in a hex. */
export const standingIn = ({ forces }: Game, hex: Hex): number[] =>
  forces.flatMap((force, index) => (sameHex(force.hex, hex) ? [index] : []));

export const withForce = (game: Game, index: number, change: Partial<Force>): Game => ({
  ...game,
  forces: game.forces.with(index, { ...forceAt(game, index), ...change }),
});

export const withWeapon = (game: Game, index: number, change: Partial<Weapon>): Game =>
  withForce(game, index, { weapon: { ...teamAt(game, index).weapon, ...change } });

/** Follows up changes to units: a lost spotter leaves its post (C9.3), and a broken firer loses acquisition (C6.5). */
export function settled(game: Game): Game {
  const forces = game.forces.map((force) => {
    if (!isTeam(force)) return force;
    const { spotter, acquisition } = force.weapon;
    const weapon = {
      ...force.weapon,
      spotter: spotter && { ...spotter, post: postAfter(spotter.post, forceAt(game, spotter.unit).unit) },
      acquisition: inGoodOrder(force.unit.status) ? acquisition : null,
    };
    return { ...force, weapon };
  });
  return { ...game, forces };
}
