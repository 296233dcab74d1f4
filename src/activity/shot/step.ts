import type { ModelRef } from "../../table/table";
import { playersView, type Viewpoint } from "../../table/viewpoint";
import { directReach, type Gun, type Order } from "../order";
import { needsWholeTable } from "../table-stage";
import { adopt } from "./adopt";
import { firersEye } from "./camera";
import {
  freshlyLoaded,
  loaded,
  orderOf,
  pointedAt,
  steppedModel,
  withFirerUnit,
  withLivingChoices,
  withTargetUnit,
  withWeapon,
} from "./declare";
import { measured, played } from "./resolve";
import {
  AIMING,
  type Declared,
  fieldOf,
  fullPileOf,
  type Phase,
  type ShotAction,
  type ShotSettings,
  type ShotState,
  USUAL_SETTINGS,
} from "./state";

export type ShotSetUp = Pick<ShotState, "gunnery" | "table" | "random" | "isSmoke"> & {
  /** What the firer may be given: the system's and the table's own, unless this says otherwise. */
  readonly weapons?: readonly Gun[];
  readonly settings?: Partial<ShotSettings>;
  readonly firer?: ModelRef;
  readonly target?: ModelRef;
};

export function init({ weapons, settings, firer, target, ...given }: ShotSetUp): ShotState {
  const { gunnery, table } = given;
  return freshlyLoaded(
    withLivingChoices({
      ...given,
      weapons: weapons ?? gunnery.weapons(table),
      settings: { ...USUAL_SETTINGS, ...settings },
      pile: fullPileOf(gunnery, table),
      fates: {},
      firer: firer ?? null,
      target: target ?? null,
      mode: "indirect",
      ammunition: "",
      phase: AIMING,
      log: [],
      cue: 0,
      view: null,
    }),
  );
}

const declared = ({ fates, pile }: ShotState, order: Order, viewpoint?: Viewpoint): Declared => ({
  order,
  viewpoint,
  before: { fates, pile },
  faces: [],
  goesOn: false,
});

function fired(state: ShotState, guess: number, viewpoint: Viewpoint | undefined): ShotState {
  const order = orderOf(state, guess);
  if (typeof order === "string") return { ...state, phase: { step: "aiming", refusal: order } };
  const refusal = state.gunnery.refusal(fieldOf(state), order);
  if (!refusal) return played(state, declared(state, order, viewpoint));
  if (refusal !== "unseen") return { ...state, phase: { step: "aiming", refusal } };
  // Show the player what is in the way.
  const cue = state.cue + 1;
  const view = { key: `eye ${cue}`, viewpoint: firersEye(state.table, order.firer, order.target) };
  return { ...state, phase: { step: "aiming", refusal, stood: viewpoint }, cue, view };
}

/** The tape runs out to show what would have happened, and no die is rolled. */
function heldFire(state: ShotState): ShotState {
  const order = orderOf(state, 0);
  if (typeof order === "string") return state;
  const tape = { tapeInches: directReach(order.weapon) ?? 0, aimed: [] };
  const phase = { ...declared(state, order), step: "resolved", fired: tape, resolved: null } as const;
  return { ...state, phase, cue: state.cue + 1 };
}

/** Puts the camera back where the player stood. If that is not known, it moves only a camera that this activity took away. */
function stoodBack(state: ShotState, viewpoint: Viewpoint | undefined): ShotState {
  const cue = state.cue + 1;
  const isAway = state.view !== null && !state.view.key.startsWith("back");
  const view =
    isAway || viewpoint
      ? {
          key: `back ${cue}`,
          viewpoint: viewpoint ?? playersView(state.table.size),
          fit: !viewpoint && needsWholeTable(state.table.size, state.table.units),
        }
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
      return withWeapon(fresh, action.name);
    case "chooseMode":
      return loaded({ ...fresh, mode: action.mode });
    case "chooseAmmunition":
      return loaded({ ...fresh, ammunition: action.ammunition });
    case "fire":
      return fired(cleared, action.guess ?? 0, stood ?? action.viewpoint);
    case "holdFire":
      return heldFire(cleared);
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
    const { faces } = phase;
    if (action.type === "takeBack") return played(state, { ...phase, faces: faces.slice(0, -1) });
    // The player may have gone back to our dice in mid-shot.
    if (action.type === "settle") return played(state, phase);
    if (action.type !== "roll") return state;
    return action.faces
      ? played(state, { ...phase, faces: [...faces, ...action.faces] })
      : played(state, phase, 1);
  }
  if (phase.step === "placed")
    return action.type === "goOn" ? played(state, { ...phase, goesOn: true }) : state;
  if (action.type === "measure") return measured(state);
  return action.type === "nextShot"
    ? withLivingChoices({ ...stoodBack(state, phase.viewpoint), phase: AIMING })
    : state;
}

function chosen(
  state: ShotState,
  { type: _, weapon, ...choices }: Extract<ShotAction, { type: "choose" }>,
): ShotState {
  const next = { ...withWeapon({ ...state, ...choices }, weapon ?? ""), ...choices };
  return next.phase.step === "aiming" ? withLivingChoices({ ...next, phase: AIMING }) : next;
}

export function step(state: ShotState, action: ShotAction): ShotState {
  if (action.type === "choose") return chosen(state, action);
  if (action.type === "chooseVariant") {
    const variant = state.gunnery.variants?.find(({ name }) => name === action.name);
    return variant ? adopt(state, { ...state.table, ...variant.facts }) : state;
  }
  const settings = action.type === "settle" ? { ...state.settings, ...action.settings } : null;
  if (settings && JSON.stringify(settings) === JSON.stringify(state.settings)) return state;
  const settled = settings ? { ...state, settings } : state;
  const { phase } = state;
  const next =
    phase.step === "aiming" ? whileAiming(settled, phase.stood, action) : duringShot(settled, phase, action);
  const justResolved = next.phase.step === "resolved" && phase.step !== "resolved";
  return justResolved && next.settings.reveal === "always" ? measured(next, "withTheShot") : next;
}
