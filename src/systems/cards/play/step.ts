import type { RandomState } from "../../../chance/random";
import type { ModelRef, Table } from "../../../table/table";
import { playersView, type Viewpoint } from "../../../table/viewpoint";
import { combatantAt } from "../rules/battlefield";
import { fullPile } from "../rules/pile";
import { findWeapon, type Weapon, weaponsWith } from "../rules/weapons";
import { firersEye } from "./camera";
import {
  declaration,
  freshlyLoaded,
  loaded,
  pointedAt,
  steppedModel,
  withFirerUnit,
  withLivingChoices,
  withTargetUnit,
} from "./declare";
import { measured, withDamage, withFire } from "./resolve";
import {
  deckOf,
  fieldOf,
  type Phase,
  type ShotAction,
  type ShotSettings,
  type ShotState,
  USUAL_SETTINGS,
} from "./state";

export type ShotSetUp = {
  readonly table: Table;
  readonly random: RandomState;
  /** What the firer may be given: ours and the table's own, unless this says otherwise. */
  readonly weapons?: readonly Weapon[];
  readonly settings?: Partial<ShotSettings>;
  readonly firer?: ModelRef;
  readonly target?: ModelRef;
};

const AIMING: Phase = { step: "aiming", refusal: null };

const armed = (table: Table, unit: number, weapon: string): Table => ({
  ...table,
  units: table.units.map((each, index) => (index === unit ? { ...each, weapon } : each)),
});

export function init({ table, random, weapons, settings, firer, target }: ShotSetUp): ShotState {
  return freshlyLoaded(
    withLivingChoices({
      table,
      weapons: weapons ?? weaponsWith(table.weapons),
      settings: { ...USUAL_SETTINGS, ...settings },
      random,
      pile: fullPile(deckOf({ table })),
      fates: {},
      firer: firer ?? null,
      target: target ?? null,
      mode: "indirect",
      ammunition: "blast",
      phase: AIMING,
      log: [],
      cue: 0,
      view: null,
    }),
  );
}

function fired(state: ShotState, guess: string, viewpoint: Viewpoint | undefined): ShotState {
  const declared = declaration(state, guess);
  if ("order" in declared) return withFire(state, { order: declared.order, viewpoint }, []);
  const phase = { step: "aiming", refusal: declared.refusal } as const;
  const [firer, target] = [state.firer, state.target].map((ref) => ref && combatantAt(fieldOf(state), ref));
  if (declared.refusal.code !== "unseen" || !firer || !target) return { ...state, phase };
  // Show the player what is in the way.
  const cue = state.cue + 1;
  const view = { key: `eye ${cue}`, viewpoint: firersEye(state.table, firer, target) };
  return { ...state, phase: { ...phase, stood: viewpoint }, cue, view };
}

/** Puts the camera back where the player stood. If that is not known, it moves only a camera that this activity took away. */
function stoodBack(state: ShotState, viewpoint: Viewpoint | undefined): ShotState {
  const cue = state.cue + 1;
  const isAway = state.view !== null && !state.view.key.startsWith("back");
  const view =
    isAway || viewpoint
      ? { key: `back ${cue}`, viewpoint: viewpoint ?? playersView(state.table.size) }
      : state.view;
  return { ...state, cue, view };
}

function whileAiming(state: ShotState, stood: Viewpoint | undefined, action: ShotAction): ShotState {
  const cleared = { ...state, phase: AIMING };
  // A new declaration ends the look from the firer's eye that the last refusal gave.
  const fresh = state.view?.key.startsWith("eye") ? stoodBack(cleared, stood) : cleared;
  switch (action.type) {
    case "chooseFirer":
      return withFirerUnit(fresh, action.unit);
    case "chooseTarget":
      return withTargetUnit(fresh, action.unit);
    case "stepModel":
      return steppedModel(fresh, action.role, action.by);
    case "point":
      return pointedAt(fresh, action.model, action.as);
    case "giveWeapon":
      if (!state.firer || !findWeapon(action.name, state.weapons)) return state;
      return freshlyLoaded({ ...fresh, table: armed(state.table, state.firer.unit, action.name) });
    case "chooseMode":
      return loaded({ ...fresh, mode: action.mode });
    case "chooseAmmunition":
      return loaded({ ...fresh, ammunition: action.ammunition });
    case "fire":
      return fired(cleared, action.guess ?? "", stood ?? action.viewpoint);
    default:
      return state;
  }
}

function duringShot(
  state: ShotState,
  phase: Exclude<Phase, { step: "aiming" }>,
  action: ShotAction,
): ShotState {
  if (phase.step === "entering") {
    const enter = (faces: readonly number[]): ShotState =>
      phase.fired ? withDamage(state, phase, phase.fired, faces) : withFire(state, phase, faces);
    if (action.type === "takeBack") return enter(phase.faces.slice(0, -1));
    // The player has gone back to our dice in mid-shot.
    if (action.type === "settle") return enter(phase.faces);
    if (action.type !== "enter") return state;
    const { face } = action;
    return Number.isInteger(face) && face >= 1 && face <= phase.wanted.sides
      ? enter([...phase.faces, face])
      : state;
  }
  if (phase.step === "placed")
    return action.type === "drawCard" ? withDamage(state, phase, phase.fired, []) : state;
  if (action.type === "measure") return measured(state);
  if (action.type !== "nextShot") return state;
  return withLivingChoices({ ...stoodBack(state, phase.viewpoint), phase: AIMING });
}

export function step(state: ShotState, action: ShotAction): ShotState {
  if (action.type === "reset") {
    const { cue, view } = stoodBack(state, undefined);
    return { ...init({ ...state, firer: undefined, target: undefined }), cue, view };
  }
  if (action.type === "rearm") return loaded({ ...state, weapons: action.weapons });
  const settled =
    action.type === "settle" ? { ...state, settings: { ...state.settings, ...action.settings } } : state;
  const next =
    state.phase.step === "aiming"
      ? whileAiming(settled, state.phase.stood, action)
      : duringShot(settled, state.phase, action);
  const justResolved = next.phase.step === "resolved" && state.phase.step !== "resolved";
  return justResolved && next.settings.reveal === "always" ? measured(next, "withTheShot") : next;
}
