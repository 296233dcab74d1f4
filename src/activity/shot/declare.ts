import { type Combatant, combatantAt, survivorsOf } from "../../table/battlefield";
import { distanceBetween, middleOf } from "../../table/plane";
import { type ModelRef, unitAt } from "../../table/table";
import type { Order } from "../order";
import { findWeapon, modeRefusal } from "../order";
import { fieldOf, partiesOf, type ShotState, weaponOf } from "./state";

/** Keeps the mode and the ammunition to ones that the firer's weapon has. */
export function loaded(state: ShotState): ShotState {
  const weapon = weaponOf(state);
  if (!weapon) return state;
  const mode = modeRefusal(weapon, state.mode) ? (weapon.fire === "D" ? "direct" : "indirect") : state.mode;
  const choices = state.gunnery.ammunition(weapon).map(({ value }) => value);
  return {
    ...state,
    mode,
    ammunition: choices.includes(state.ammunition) ? state.ammunition : (choices[0] ?? ""),
  };
}

/** A new weapon starts on its usual ammunition, and a DI weapon on indirect fire. */
export const freshlyLoaded = (state: ShotState): ShotState =>
  loaded({ ...state, mode: "indirect", ammunition: "" });

/** The survivor nearest the unit's middle. Near ties go by listed order, wherever the unit stands. */
function middleSurvivor(state: ShotState, unit: number): Combatant | undefined {
  const middle = middleOf(unitAt(state.table, unit).models);
  const survivors = survivorsOf(fieldOf(state), unit);
  const least = Math.min(...survivors.map((model) => distanceBetween(model, middle)));
  return survivors.find((model) => distanceBetween(model, middle) <= least + 1e-6);
}

export function withTargetUnit(state: ShotState, unit: number): ShotState {
  const target = state.table.units[unit] && middleSurvivor(state, unit);
  return target ? { ...state, target: target.ref } : state;
}

/** Listed order, never distance, picks the unit. */
function withAnyTarget(state: ShotState): ShotState {
  const { firer, table } = state;
  const others = fieldOf(state).models.filter(({ ref }) => ref.unit !== firer?.unit);
  const side = firer && unitAt(table, firer.unit).side;
  const model = others.find((other) => other.side !== side) ?? others[0];
  return model ? withTargetUnit(state, model.ref.unit) : { ...state, target: null };
}

export function withFirer(state: ShotState, firer: ModelRef): ShotState {
  if (!combatantAt(fieldOf(state), firer)) return state;
  if (firer.unit === state.firer?.unit) return { ...state, firer };
  const next = freshlyLoaded({ ...state, firer });
  const sideOf = (ref: ModelRef | null): string | null => ref && unitAt(state.table, ref.unit).side;
  const changedSides = sideOf(firer) !== sideOf(state.firer) && sideOf(firer) === sideOf(state.target);
  return !state.target || state.target.unit === firer.unit || changedSides ? withAnyTarget(next) : next;
}

export function withFirerUnit(state: ShotState, unit: number): ShotState {
  const [first] = survivorsOf(fieldOf(state), unit);
  return first ? withFirer(state, first.ref) : state;
}

export const withTarget = (state: ShotState, target: ModelRef): ShotState =>
  combatantAt(fieldOf(state), target) ? { ...state, target } : state;

export function steppedModel(state: ShotState, role: "firer" | "target", by: 1 | -1): ShotState {
  const current = state[role];
  if (!current) return state;
  const survivors = survivorsOf(fieldOf(state), current.unit);
  const index = survivors.findIndex(({ ref }) => ref.model === current.model);
  return { ...state, [role]: survivors.at((index + by) % survivors.length)?.ref ?? current };
}

export function pointedAt(state: ShotState, model: ModelRef, as?: "firer" | "target"): ShotState {
  const { table, firer, target } = state;
  const isFriend = !firer || unitAt(table, firer.unit).side === unitAt(table, model.unit).side;
  const role = as ?? (isFriend && model.unit !== target?.unit ? "firer" : "target");
  return role === "firer" ? withFirer(state, model) : withTarget(state, model);
}

/** The first blue unit that can lob a shell, since that is the game; failing that, any that stands. */
function openingFirer(state: ShotState): Combatant | undefined {
  const { models } = fieldOf(state);
  const lobbing = new Set(state.weapons.filter(({ fire }) => fire !== "D"));
  const lobs = ({ ref }: Combatant): boolean => {
    const weapon = findWeapon(state.gunnery.carried(unitAt(state.table, ref.unit)) ?? "", state.weapons);
    return weapon !== undefined && lobbing.has(weapon);
  };
  const blue = models.filter(({ side }) => side === "blue");
  return blue.find(lobs) ?? blue[0] ?? models[0];
}

/** Replaces a firer or a target that has fallen, or was never chosen. */
export function withLivingChoices(state: ShotState): ShotState {
  const field = fieldOf(state);
  let next = state;
  if (!state.firer || !combatantAt(field, state.firer)) {
    const firer = (state.firer && survivorsOf(field, state.firer.unit)[0]) ?? openingFirer(state);
    next = firer ? withFirer(state, firer.ref) : { ...state, firer: null };
  }
  if (next.target && combatantAt(field, next.target)) return next;
  return next.target && survivorsOf(field, next.target.unit).length > 0
    ? withTargetUnit(next, next.target.unit)
    : withAnyTarget(next);
}

export function withWeapon(state: ShotState, name: string): ShotState {
  const { gunnery, table, firer, weapons } = state;
  if (!firer || !findWeapon(name, weapons) || weaponOf(state)?.name === name) return state;
  const units = table.units.with(firer.unit, gunnery.armed(unitAt(table, firer.unit), name));
  return freshlyLoaded({ ...state, table: { ...table, units } });
}

export type Lack = "noFirer" | "noTarget" | "noWeapon";

/** The order that the player's choices amount to, or what it lacks. The rules have yet to allow it. */
export function orderOf(state: ShotState, guess: number): Order | Lack {
  const [firer, target] = partiesOf(state);
  const weapon = weaponOf(state);
  if (!firer) return "noFirer";
  if (!target) return "noTarget";
  if (!weapon) return "noWeapon";
  const { mode, ammunition, settings: conventions, isSmoke } = state;
  return { firer, target, weapon, ammunition, conventions, isSmoke, mode, guess };
}
