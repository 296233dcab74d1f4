import { isRecord } from "../../../formats/checked";
import { type Hex, hexAt, hexCentre, sameHex, unitHex } from "../../../table/hexes";
import { succession } from "../../../table/succession";
import { type Table, unitAt } from "../../../table/table";
import { forceAt } from "../rules/board";
import { withFaces } from "./rolling";
import type { HexRules, HexState, ProcedureIn, UnderwayIn } from "./state";

/** Where an edit leaves each unit, or null if it is gone, and each hex, since a resized table renumbers them. */
export type Edit = { unit(index: number | null): number | null; hex(hex: Hex): Hex };

/** How one game brings the units and hexes that it refers to up to date. */
export type Following<State extends HexState> = {
  game(game: State["game"], edit: Edit): State["game"];
  /** Null if it can no longer be played. */
  procedure(underway: UnderwayIn<State>, edit: Edit, game: State["game"]): ProcedureIn<State> | null;
  choices(state: State, edit: Edit): State;
};

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** `now`, with whatever differs between `was` and `is`. */
export function withChanges<T>(now: T, was: unknown, is: unknown): T {
  if (same(was, is)) return now;
  if (!isRecord(now) || !isRecord(is)) return is as T;
  const changes = Object.keys(is).map((key) => [key, withChanges(now[key], Object(was)[key], is[key])]);
  return { ...now, ...Object.fromEntries(changes) };
}

/** The game goes on with an edited table. What play has done to a unit stays, unless the edit changes that fact. */
export function adopted<State extends HexState>(
  rules: HexRules<State>,
  follow: Following<State>,
  state: State,
  table: Table,
): State {
  const { table: old, target, underway } = state;
  const [was, is] = [rules.gameOf(old), rules.gameOf(table)];
  const { unit } = succession(old, table);
  const edit: Edit = {
    unit: (index) => (index === null ? null : unit(index)),
    hex: (hex) => hexAt(is.grid, hexCentre(was.grid, hex)),
  };
  const formerIndexes = new Map(old.units.map((_, index) => [unit(index), index]));
  const carried = (game: State["game"], from = was): State["game"] => {
    const forces = is.forces.map((fresh, index) => {
      const former = formerIndexes.get(index);
      if (former === undefined) return fresh;
      const [now, laid] = [forceAt(game, former), forceAt(from, former)];
      const wasMoved = !sameHex(unitHex(from.grid, unitAt(table, index)), laid.hex);
      const hex = wasMoved || sameHex(now.hex, laid.hex) ? fresh.hex : edit.hex(now.hex);
      return { ...withChanges(now, laid, fresh), hex };
    });
    // Such things as who moves first follow the table until play has begun.
    const rest = state.log.length > 0 ? game : withChanges(game, from, is);
    return follow.game({ ...rest, grid: is.grid, terrain: is.terrain, forces }, edit);
  };
  const isUntouched = same(was, is);
  const past = state.history.past.map((moment) => {
    if (isUntouched && same(old.units, table.units)) return moment;
    const from = moment.units === old.units ? was : rules.gameOf({ ...old, units: moment.units });
    return { ...moment, units: table.units, game: carried(moment.game, from) };
  });
  const kept: State = { ...state, table, history: { past, future: [] } };
  if (isUntouched) return follow.choices(kept, edit);

  const named = target && "unit" in target ? unit(target.unit) : null;
  const aim =
    target && "hex" in target ? { hex: edit.hex(target.hex) } : named === null ? null : { unit: named };
  const next = follow.choices({ ...kept, game: carried(state.game), target: aim, underway: null }, edit);
  // Dice that are still falling go on, if the same roll comes next. A finished report is in the log.
  const procedure =
    underway?.wanted && same(was.grid, is.grid) && follow.procedure(underway, edit, next.game);
  const resumed = procedure ? withFaces(rules, next, { ...underway, procedure }, underway.faces) : next;
  return resumed.underway?.wanted?.name === underway?.wanted?.name ? resumed : next;
}
