import type { Forecaster } from "../../../../activity/forecaster";
import { callFor } from "../../../../activity/gunnery";
import { loaded, withLivingChoices, withTarget } from "../../../../activity/shot/declare";
import { AIMING, type ShotAction, type ShotState, weaponOf } from "../../../../activity/shot/state";
import { step as shotStep } from "../../../../activity/shot/step";
import type { SceneEvent, Subject } from "../../../../activity/stage";
import { trueDistance } from "../../../../table/firing-line";
import { tidyInches } from "../../../../table/formation";
import { MAX_LENGTH_INCHES } from "../../../../table/length";
import { INCHES } from "../../../../table/lengths";
import { along, clamp, middleOf, minus, type Point } from "../../../../table/plane";
import type { Goal } from "./placement-search";
import {
  aimOf,
  aimPointOf,
  diameterOf,
  type Found,
  firesBall,
  type Placing,
  type PreviewAction,
  type PreviewState,
  placingOf,
  type Search,
  situationOf,
} from "./state";

export const DIAMETERS = { least: 0.1, most: 48 } as const;

const toTenths = (inches: number): number => Math.round(inches * 10) / 10;

const guessing = (state: PreviewState, inches: number): PreviewState => ({
  ...state,
  guess: clamp(inches, 0.1, MAX_LENGTH_INCHES),
});

/** Puts the template on the target or, with none, on the middle of the only unit. A cannon is called short. */
function centred(state: PreviewState): PreviewState {
  const { firer, target, line, weapon } = aimOf(state.shot);
  const alone = firer && shotStep(state.shot, { type: "chooseTarget", unit: firer.ref.unit });
  if (!target && alone?.target) return centred({ ...state, shot: alone });
  if (!target) return state;
  const onTarget = { ...state, spot: { x: target.x, y: target.y } };
  const shortBy = (weapon && state.shot.gunnery.calledShort?.(weapon, INCHES)?.inches) ?? 0;
  return line ? guessing(onTarget, toTenths(callFor(trueDistance(line, target), shortBy))) : onTarget;
}

/** Sends the camera to the template. Pointing never does, since the player is looking there already. */
function lookedAt(state: PreviewState): PreviewState {
  const { target, weapon } = aimOf(state.shot);
  // A ball is called well short, and both the call and the target should be in view.
  const { x, y } = target && firesBall(weapon) ? middleOf([aimPointOf(state), target]) : aimPointOf(state);
  return { ...state, look: { x, y, diameter: diameterOf(state) } };
}

/** Fire's game as it will stand for its next shot. */
const readied = (game: ShotState): ShotState => withLivingChoices({ ...game, phase: AIMING, view: null });

/** Fire's game has changed: by Preview's own choices, in the armoury or in another tab. */
export const following = (state: PreviewState, game: ShotState): PreviewState => ({
  ...state,
  shot: readied(game),
  search: game.table === state.shot.table && game.fates === state.shot.fates ? state.search : null,
});

/** Starts from Fire's state. The aids that the player had out last time are still out. */
export function init(game: ShotState, forecaster: Forecaster, last?: PreviewState): PreviewState {
  const shot = readied(game);
  const { width, depth } = shot.table.size;
  const fresh = {
    free: true,
    diameter: null,
    partialWorth: 0.5,
    typedError: null,
    typicalMiss: null,
    ruler: null,
    rings: false,
    landings: true,
  } as const;
  const sameWeapon = last?.forecaster === forecaster && weaponOf(last.shot)?.name === weaponOf(shot)?.name;
  return lookedAt(
    centred({
      ...fresh,
      ...last,
      ...(!sameWeapon && { diameter: null }),
      shot,
      forecaster,
      spot: { x: width / 2, y: depth / 2 },
      guess: 1,
      search: null,
      advice: null,
      look: null,
      grabbed: null,
    }),
  );
}

function declared(state: PreviewState, action: ShotAction): PreviewState {
  const { weapon } = aimOf(state.shot);
  const shot = shotStep(state.shot, action);
  const next = { ...state, shot, diameter: aimOf(shot).weapon === weapon ? state.diameter : null };
  const staysPut = placingOf(next) === "free" && shot.target === state.shot.target;
  return staysPut ? next : centred(next);
}

function movedTo(state: PreviewState, at: Point): PreviewState {
  const { line } = aimOf(state.shot);
  const placing = placingOf(state);
  if (placing === "direct") return state;
  if (placing === "indirect" && line) {
    const { x, y } = minus(at, line.start);
    return guessing(state, toTenths(x * line.direction.x + y * line.direction.y));
  }
  const { width, depth } = state.shot.table.size;
  const overhang = diameterOf(state) / 2;
  return {
    ...state,
    spot: { x: clamp(at.x, -overhang, width + overhang), y: clamp(at.y, -overhang, depth + overhang) },
  };
}

function withPlacing(state: PreviewState, placing: Placing): PreviewState {
  const { x, y } = aimPointOf(state);
  if (placing === "free") return { ...state, free: true, spot: { x, y } };
  return centred({ ...state, free: false, shot: loaded({ ...state.shot, mode: placing }) });
}

const withRulerEnd = (state: PreviewState, end: string, at: Point): PreviewState =>
  state.ruler && (end === "from" || end === "to")
    ? { ...state, ruler: { ...state.ruler, [end]: at } }
    : state;

function toggledRuler(state: PreviewState): PreviewState {
  if (state.ruler) return { ...state, ruler: null };
  const { width, depth } = state.shot.table.size;
  const near = aimPointOf(state);
  const x = clamp(near.x, 6, width - 6);
  const y = clamp(near.y - 5, 1, depth - 1);
  return { ...state, ruler: { from: { x: x - 6, y }, to: { x: x + 6, y } } };
}

function dragged(
  state: PreviewState,
  { phase, subject, from, to }: Extract<SceneEvent, { type: "drag" }>,
): PreviewState {
  const rulerEnd =
    subject.kind === "handle" && (subject.id === "from" || subject.id === "to") ? subject.id : null;
  if (phase === "start")
    return { ...state, grabbed: (rulerEnd ? state.ruler?.[rulerEnd] : aimPointOf(state)) ?? null };
  if (!state.grabbed) return state;
  const at = along(state.grabbed, minus(to, from), phase === "cancel" ? 0 : 1);
  const moved = rulerEnd ? withRulerEnd(state, rulerEnd, at) : movedTo(state, at);
  return phase === "move" ? moved : { ...moved, grabbed: null };
}

/** A click on the ground brings the template there, and one on a model centres it on that model. */
function picked(state: PreviewState, subject: Subject, at: Point, shift: boolean): PreviewState {
  if (subject.kind === "handle" || subject.kind === "template") return state;
  if (subject.kind !== "model") return movedTo(state, at);
  const { model } = subject;
  if (shift) return declared(state, { type: "point", model, as: "firer" });
  if (placingOf(state) !== "free") return declared(state, { type: "point", model });
  return centred({ ...state, shot: withTarget(state.shot, model) });
}

const goalOf = (state: PreviewState): Goal => ({
  diameter: diameterOf(state),
  partialWorth: state.partialWorth,
  friends: aimOf(state.shot).friends,
});

function searching(state: PreviewState, of: Search["of"], guessStep?: number): PreviewState {
  const { shot, typedError, typicalMiss, forecaster } = state;
  const order = (of !== "spot" && situationOf(shot, shot.mode, diameterOf(state))?.order) || null;
  if (of !== "spot" && (!order || (order.weapon.blast === null && !forecaster.bestShot))) return state;
  const { table, fates, pile } = shot;
  return {
    ...state,
    search: { of, table, fates, pile, order, goal: { ...goalOf(state), guessStep }, typedError, typicalMiss },
  };
}

function advised(state: PreviewState, { advice, spot, aim }: Found): PreviewState {
  if (!aim) return { ...state, ...(spot && { free: true, spot }), advice };
  const shot = {
    ...withTarget(state.shot, aim.target.ref),
    ...(advice.of !== "odds" && { ammunition: "blast" }),
  };
  return { ...state, shot, free: false, guess: aim.guess ?? state.guess, advice };
}

export function step(current: PreviewState, action: PreviewAction): PreviewState {
  if (action.type === "cueDone") return current;
  if (action.type === "recordRead") return { ...current, typicalMiss: action.typicalMiss };
  const state = { ...current, search: null, advice: null };
  switch (action.type) {
    case "pick":
      return picked(state, action.subject, action.at, action.shift);
    case "drag":
      return dragged(state, action);
    case "declare": {
      const next = declared(state, action.action);
      return next.shot.target?.unit === state.shot.target?.unit ? next : lookedAt(next);
    }
    case "choosePlacing":
      return withPlacing(state, action.placing);
    case "moveTo":
      return movedTo(state, action.at);
    case "nudge":
      return placingOf(state) === "free"
        ? movedTo(state, along(state.spot, action.by, 1))
        : guessing(state, tidyInches(state.guess + action.by.x + action.by.y));
    case "guess":
      return guessing(state, action.inches);
    case "allowForError":
      return { ...state, typedError: action.inches };
    case "resize":
      return { ...state, diameter: clamp(action.diameter, DIAMETERS.least, DIAMETERS.most) };
    case "countPartials":
      return { ...state, partialWorth: action.worth };
    case "moveRuler":
      return withRulerEnd(state, action.end, action.at);
    case "toggle":
      return action.aid === "ruler" ? toggledRuler(state) : { ...state, [action.aid]: !state[action.aid] };
    case "centre":
      return lookedAt(centred(state));
    case "bestSpot":
      return searching(state, "spot");
    case "bestShot":
      return searching(state, "shot", action.guessStep);
    case "mostLosses":
      return searching(state, "losses");
    case "cancelSearch":
      return state;
    case "found":
      return action.search === current.search ? lookedAt(advised(state, action.found)) : current;
  }
}
