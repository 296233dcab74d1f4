import { adopt as adoptTable } from "../../../../activity/shot/adopt";
import { withFirerUnit, withTargetUnit } from "../../../../activity/shot/declare";
import { AIMING, fieldOf, type ShotAction, type ShotState } from "../../../../activity/shot/state";
import { step as shotStep } from "../../../../activity/shot/step";
import type { SceneEvent } from "../../../../activity/stage";
import { INCHES } from "../../../../table/lengths";
import { minus } from "../../../../table/plane";
import { SIDES, type Table, unitAt } from "../../../../table/table";
import { withFate } from "../by-hand";
import { afterMoves, allowedMove } from "./moves";
import {
  type DuelAction,
  type DuelState,
  firersLeft,
  isArmed,
  type Move,
  moversLeft,
  otherSide,
  sideUp,
  turnOf,
  unitsMarked,
  unitsStanding,
} from "./state";

export const init = (shot: ShotState): DuelState => ({
  table: shot.table,
  shot,
  terms: { allowance: 6, turns: 4, first: "blue" },
  step: "terms",
  goes: 0,
  moved: [],
  spent: [],
  moves: [],
  guesses: [],
  chosen: null,
  held: null,
  reviewed: 0,
});

/** The table has been renamed, or has followed the armoury. */
export const adopt = (state: DuelState, table: Table): DuelState => ({
  ...state,
  table,
  shot: adoptTable(state.shot, afterMoves(table, state.moves)),
});

export const hasTwoArmies = (shot: ShotState): boolean =>
  SIDES.every((side) => unitsStanding(shot, side).some((unit) => isArmed(shot, unit)));

/** A machine that was delayed in its last go sits this one out. */
function startedGo(state: DuelState): DuelState {
  const own = unitsStanding(state.shot, sideUp(state));
  const spent = unitsMarked(state.shot, "delayed").filter((unit) => own.includes(unit));
  const fates = Object.entries(state.shot.fates).map(([key, fate]) =>
    fate.marker === "delayed" && spent.includes(Number.parseInt(key, 10))
      ? [key, { ...fate, marker: undefined }]
      : [key, fate],
  );
  const shot = { ...state.shot, fates: Object.fromEntries(fates), phase: AIMING, view: null };
  const next = { ...state, shot, step: "move", moved: [], spent, chosen: null, held: null } as const;
  return state.terms.allowance > 0 ? next : readyToFire(next);
}

const ended = (state: DuelState): DuelState => ({ ...state, step: "over", held: null, reviewed: 0 });

const nextGo = (state: DuelState): DuelState =>
  state.goes + 1 >= state.terms.turns * 2 ? ended(state) : startedGo({ ...state, goes: state.goes + 1 });

/** Declares a unit that has yet to fire, at an enemy. With none, the go is over. */
function readyToFire(state: DuelState): DuelState {
  if (SIDES.some((side) => unitsStanding(state.shot, side).length === 0)) return ended(state);
  const [firer] = firersLeft(state);
  if (firer === undefined) return nextGo(state);
  const enemies = unitsStanding(state.shot, otherSide(sideUp(state)));
  const target = enemies.find((unit) => unit === state.shot.target?.unit) ?? enemies[0] ?? 0;
  return {
    ...state,
    step: "fire",
    held: null,
    shot: withTargetUnit(withFirerUnit(state.shot, firer), target),
  };
}

/** A move stands, even one that the allowance or an obstacle has cut to nothing, since trying it was a measurement. */
function moved(state: DuelState, wanted: Move): DuelState {
  if (!moversLeft(state).includes(wanted.unit)) return state;
  const move = allowedMove(fieldOf(state.shot), wanted, state.terms.allowance);
  return {
    ...state,
    shot: { ...state.shot, table: afterMoves(state.shot.table, [move]) },
    moves: [...state.moves, move],
    moved: [...state.moved, move.unit],
    held: null,
  };
}

/** In the hand a unit is never held back, or swinging it at the limit and letting go with Esc would draw a range ring. */
function dragged(
  state: DuelState,
  { phase, subject, from, to }: Extract<SceneEvent, { type: "drag" }>,
): DuelState {
  if (subject.kind !== "model" || !moversLeft(state).includes(subject.model.unit)) return state;
  const move = { unit: subject.model.unit, by: minus(to, from) };
  if (phase === "end") return moved(state, move);
  return { ...state, chosen: move.unit, held: phase === "cancel" ? null : move };
}

function whileMoving(state: DuelState, action: DuelAction): DuelState {
  switch (action.type) {
    case "drag":
      return dragged(state, action);
    case "pick":
      return action.subject.kind === "model" ? { ...state, chosen: action.subject.model.unit } : state;
    case "choose":
      return { ...state, chosen: action.unit };
    case "move":
      return moved(state, action);
    case "endMoves":
      return readyToFire(state);
    default:
      return state;
  }
}

/** Measuring, taking back, and changing the weapon or the rules are not among them. */
const IN_A_DUEL: readonly ShotAction["type"][] = [
  "chooseFirer",
  "chooseTarget",
  "stepModel",
  "point",
  "chooseMode",
  "chooseAmmunition",
  "fire",
  "goOn",
  "nextShot",
];

function withShot(state: DuelState, action: ShotAction): DuelState {
  if (!IN_A_DUEL.includes(action.type)) return state;
  const shot = shotStep(state.shot, action);
  const { phase, firer, target, fates, gunnery } = shot;
  if (shot === state.shot) return state;
  if (action.type === "nextShot" && state.shot.phase.step === "resolved")
    return readyToFire({ ...state, shot });
  if (state.shot.phase.step !== "aiming") return { ...state, shot };
  const isFair =
    firer &&
    target &&
    firersLeft(state).includes(firer.unit) &&
    unitAt(shot.table, target.unit).side !== sideUp(state);
  if (!isFair) return state;
  if (phase.step === "aiming") return { ...state, shot };
  const { order, before } = phase;
  const fired = { ...state, shot, spent: [...state.spent, firer.unit] };
  if (order.mode === "direct") return fired;
  const guess = {
    turn: turnOf(state),
    firer,
    target,
    guess: order.guess,
    blast: order.weapon.blast,
    shortBy: gunnery.calledShort?.(order.weapon, INCHES)?.inches ?? 0,
    moves: state.moves.length,
    fallen: Object.keys(fates).filter((key) => before.fates[key]?.removed),
  };
  return { ...fired, guesses: [...state.guesses, guess] };
}

function whileFiring(state: DuelState, action: DuelAction): DuelState {
  const { step } = state.shot.phase;
  if (action.type === "shot") return withShot(state, action.action);
  if (action.type === "endTurn" && step === "aiming") return nextGo(state);
  if (action.type === "byHand" && step === "resolved")
    return { ...state, shot: withFate(state.shot, action.model, action.fate) };
  if (action.type !== "pick" || action.subject.kind !== "model") return state;
  const { model } = action.subject;
  const as = unitAt(state.table, model.unit).side === sideUp(state) ? "firer" : "target";
  return withShot(state, { type: "point", model, as });
}

export function step(state: DuelState, action: DuelAction): DuelState {
  if (state.step === "over") return action.type === "review" ? { ...state, reviewed: action.guess } : state;
  if (state.step !== "terms") {
    if (action.type === "endDuel") return ended(state);
    return state.step === "move" ? whileMoving(state, action) : whileFiring(state, action);
  }
  if (action.type === "agree") return { ...state, terms: { ...state.terms, ...action.terms } };
  if (action.type !== "begin" || !hasTwoArmies(state.shot)) return state;
  const settings = { ...action.settings, reveal: "never", ownLuck: false } as const;
  return startedGo({ ...state, shot: { ...state.shot, settings } });
}
