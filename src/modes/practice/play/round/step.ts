import * as shooting from "../../../../activity/shot";
import { measured } from "../../../../activity/shot/resolve";
import type { ShotAction, ShotState } from "../../../../activity/shot/state";
import { DRILL_LIST } from "../../../../coach/drill-list";
import { release } from "../../../../coach/record";
import { sameData } from "../../../../table/changes";
import type { Viewpoint } from "../../../../table/viewpoint";
import type { SavedRound } from "../../formats/saved-round";
import { type PracticeSettings, type SetUp, setUpIn } from "../../formats/settings";
import { armsFired, dealt, setUpFor } from "./dealing";
import { type DrillRules, shotsIn } from "./drill-rules";
import { answered, factsOf } from "./firing";
import { isOverhead, isStanding } from "./rating";
import { caughtUp, sceneOf, withRecorded } from "./resume";
import { isLastShot, mayMeasure } from "./reveal";
import type { RoundAction, RoundState, Scene, Supplies } from "./state";

type Carried = Supplies & Pick<RoundState, "settings" | "isReplay">;

export type RoundSetUp = Supplies & Pick<RoundState, "saved" | "settings"> & { readonly isReplay?: boolean };

export type NewRound = Pick<SavedRound, "id" | "drill" | "weakSpot" | "subject" | "likes"> & {
  readonly serial?: number;
};

/** Its set-up is settled by `withSetUp`. */
export const newRound = ({ serial = 0, ...round }: NewRound, setUp: SetUp): SavedRound => ({
  ...round,
  serial,
  at: 0,
  shots: [],
  setUp: setUpIn(setUp),
  number: 1,
  step: "aiming",
  aided: false,
});

export const ended = (saved: SavedRound): SavedRound => ({
  ...saved,
  shots: release(saved).shots,
  step: "ended",
});

/** A shared round is the same test for everyone, so it has no aids. */
export const showsAids = ({ saved, settings }: Pick<RoundState, "saved" | "settings">): boolean =>
  !DRILL_LIST[saved.drill].isShared && (settings.rule || settings.grid);

const withSaved = (state: RoundState, change: Partial<SavedRound>): RoundState => ({
  ...state,
  saved: { ...state.saved, ...change },
});

/** The seams between tiles are a ruler. */
const withAids = (state: RoundState): RoundState =>
  (showsAids(state) || state.shot.table.mat === "tiles") && !state.saved.aided && state.saved.step !== "ended"
    ? withSaved(state, { aided: true })
    : state;

const laidOut = (
  { rules, games, arms, settings, isReplay }: Carried,
  saved: SavedRound,
  scene: Scene,
): RoundState => withAids({ ...scene, saved, rules, games, arms, settings, isReplay, isStanding: true });

function dealNext(carried: Carried, before: SavedRound): RoundState {
  const next: SavedRound = { ...before, number: before.number + 1, step: "aiming" };
  // What has been seen of one table still helps with its next shot.
  const saved = carried.rules.oneTable
    ? next
    : { ...next, setUp: setUpFor(carried.rules, before, carried.settings), aided: false, arms: undefined };
  return laidOut(carried, saved, dealt(saved, saved.number, carried));
}

export function init({ saved, isReplay = false, ...given }: RoundSetUp): RoundState {
  const carried = { ...given, isReplay };
  const scene = sceneOf(saved, carried);
  if (scene) {
    const step =
      saved.step === "ended" || scene.shot.phase.step === "entering" ? saved.step : scene.shot.phase.step;
    return laidOut(carried, step === saved.step ? saved : { ...saved, step }, scene);
  }
  const { rules } = carried;
  const goesOn = !rules.carryOn && saved.step !== "ended" && saved.number < shotsIn(rules, saved);
  return goesOn ? dealNext(carried, saved) : laidOut(carried, ended(saved), dealt(saved, 1, carried));
}

function withMeasure(state: RoundState, when: "asked" | "withTheShot"): RoundState {
  if (state.saved.step !== "resolved" || !mayMeasure(state)) return state;
  const { shots } = release(state.saved, state.saved.number);
  return withSaved({ ...state, shot: measured(state.shot, when) }, { shots, step: "measured" });
}

/** Follows the shot to the step that it has reached. */
function withShot(state: RoundState, shot: ShotState): RoundState {
  const { step } = shot.phase;
  if (step === state.saved.step || step === "entering") return { ...state, shot };
  const next = withSaved({ ...state, shot }, { step });
  if (state.settings.reveal !== "always") return next;
  // One Enter fires, draws and measures.
  return step === "placed"
    ? withShot(next, shooting.step(shot, { type: "goOn" }))
    : withMeasure(next, "withTheShot");
}

function looked(state: RoundState, viewpoint: Viewpoint): RoundState {
  const next = isOverhead(viewpoint) && !state.saved.aided ? withSaved(state, { aided: true }) : state;
  return isStanding(viewpoint) === state.isStanding ? next : { ...next, isStanding: isStanding(viewpoint) };
}

function fired(before: RoundState, action: Extract<RoundAction, { type: "fire" | "call" }>): RoundState {
  if ((action.type === "call") !== Boolean(before.rules.calls)) return before;
  const viewpoint = action.viewpoint ?? before.viewpoint;
  const state = looked(before, viewpoint);
  const answer = answered(state.rules, state, action);
  const armed = withSaved(state, { arms: armsFired(state) });
  const facts = factsOf(armed, answer, { ...action, viewpoint });
  if (!facts) return { ...state, shot: answer.shot };
  return withShot(withSaved(armed, { at: action.at, shots: [...state.saved.shots, facts] }), answer.shot);
}

function whileAiming(state: RoundState, action: RoundAction): RoundState {
  if (action.type === "fire" || action.type === "call") return fired(state, action);
  if (action.type === "look") return looked(state, action.viewpoint);
  if (!state.rules.choosesTarget) return state;
  const isEnemy = (unit: number): boolean => state.shot.table.units[unit]?.side === "red";
  const aim = (choice: ShotAction): RoundState => ({
    ...state,
    shot: shooting.step(state.shot, choice),
  });
  if (action.type === "chooseTarget" && isEnemy(action.unit)) return aim(action);
  if (action.type === "point" && isEnemy(action.model.unit)) return aim({ ...action, as: "target" });
  return action.type === "stepTarget" ? aim({ type: "stepModel", role: "target", by: action.by }) : state;
}

function nextShot(before: RoundState): RoundState {
  const state = before.settings.isNew
    ? { ...before, settings: { ...before.settings, isNew: false } }
    : before;
  const { saved, rules } = state;
  if (isLastShot(state)) return { ...state, saved: ended(saved) };
  if (!rules.carryOn) return dealNext(state, saved);
  return withSaved(
    { ...state, ...rules.carryOn(state, saved.number, saved) },
    { number: saved.number + 1, step: "aiming" },
  );
}

const isUntouched = ({ oneTable }: DrillRules, { step, number }: SavedRound): boolean =>
  step === "aiming" && (number === 1 || !oneTable);

/** A table that has not been fired on is laid again from the same seed, so a change of settings skips nothing. */
export const withSetUp = (rules: DrillRules, saved: SavedRound, chosen: SetUp): SavedRound =>
  isUntouched(rules, saved) ? { ...saved, setUp: setUpFor(rules, saved, chosen) } : saved;

function settled(before: RoundState, change: Partial<PracticeSettings>): RoundState {
  const state = { ...before, settings: { ...before.settings, ...change } };
  const saved = withSetUp(state.rules, state.saved, state.settings);
  return sameData(saved.setUp, state.saved.setUp) ? withAids(state) : init({ ...state, saved });
}

const resumed = (state: RoundState, saved: SavedRound): RoundState =>
  saved === state.saved || state.isReplay ? state : init({ ...state, saved });

export function step(state: RoundState, action: RoundAction): RoundState {
  const { saved } = state;
  if (state.isReopened) return state;
  if (action.type === "settle") return settled(state, action.settings);
  if (action.type === "supply")
    return { ...state, games: { ...state.games, ...action.games }, arms: action.arms ?? state.arms };
  if (action.type === "resume") return resumed(state, caughtUp(saved, action.saved));
  if (action.type === "recorded") return resumed(state, withRecorded(state.rules, saved, action.round));
  if (saved.step === "ended") return state;
  if (action.type === "giveUp")
    return DRILL_LIST[saved.drill].feeds === "rated" ? state : { ...state, saved: ended(saved) };
  if (saved.step === "aiming") return whileAiming(state, action);
  if (saved.step === "placed")
    return action.type === "goOn" ? withShot(state, shooting.step(state.shot, { type: "goOn" })) : state;
  if (action.type === "measure") return withMeasure(state, "asked");
  return action.type === "nextShot" ? nextShot(state) : state;
}
