import type { Gunnery } from "../../../../activity/gunnery";
import * as shooting from "../../../../activity/shot";
import { measured } from "../../../../activity/shot/resolve";
import type { ShotAction, ShotState } from "../../../../activity/shot/state";
import type { WeakSpot } from "../../../../coach/dealer/draws";
import { release } from "../../../../coach/record";
import type { Viewpoint } from "../../../../table/viewpoint";
import type { SavedRound, ScreenDrill } from "../../formats/saved-round";
import type { PracticeSettings, SetUp } from "../../formats/settings";
import { armsFired, carriedOn, DRILL_RULES, dealt, isLastShot, mayMeasure, setUpFor } from "./drills";
import { factsOf, firedWith } from "./firing";
import { isOverhead, isStanding } from "./rating";
import { caughtUp, sceneOf, withRecorded } from "./resume";
import type { Arms, RoundAction, RoundState, Scene } from "./state";

type Carried = Pick<RoundState, "gunnery" | "settings" | "arms" | "isReplay">;

export type RoundSetUp = {
  readonly gunnery: Gunnery;
  readonly saved: SavedRound;
  readonly settings: PracticeSettings;
  readonly arms?: Arms;
  readonly isReplay?: boolean;
};

export type NewRound = {
  readonly id: string;
  readonly drill: ScreenDrill;
  readonly serial?: number;
  readonly weakSpot?: WeakSpot;
};

export const newRound = ({ serial = 0, ...round }: NewRound, settings: SetUp): SavedRound => ({
  ...round,
  serial,
  at: 0,
  shots: [],
  targets: [],
  setUp: setUpFor(round, settings),
  number: 1,
  step: "aiming",
  aided: false,
});

export const ended = (saved: SavedRound): SavedRound => ({
  ...saved,
  shots: release(saved).shots,
  step: "ended",
});

/** A Daily is the same test for everyone, so it has no aids. */
export const showsAids = ({ saved, settings }: Pick<RoundState, "saved" | "settings">): boolean =>
  saved.drill !== "daily" && (settings.rule || settings.grid);

const withSaved = (state: RoundState, change: Partial<SavedRound>): RoundState => ({
  ...state,
  saved: { ...state.saved, ...change },
});

const withAids = (state: RoundState): RoundState =>
  showsAids(state) && !state.saved.aided && state.saved.step !== "ended"
    ? withSaved(state, { aided: true })
    : state;

const laidOut = (
  { gunnery, settings, arms, isReplay }: Carried,
  saved: SavedRound,
  scene: Scene,
): RoundState => withAids({ ...scene, saved, gunnery, settings, arms, isReplay, isStanding: true });

function dealNext(carried: Carried, before: SavedRound): RoundState {
  const setUp = setUpFor(before, carried.settings);
  const saved: SavedRound = {
    ...before,
    setUp,
    number: before.number + 1,
    step: "aiming",
    aided: false,
    arms: undefined,
  };
  return laidOut(carried, saved, dealt(saved, saved.number, carried));
}

export function init({ gunnery, saved, settings, arms = {}, isReplay = false }: RoundSetUp): RoundState {
  const carried = { gunnery, settings, arms, isReplay };
  const scene = sceneOf(saved, carried);
  if (scene) {
    const step =
      saved.step === "ended" || scene.shot.phase.step === "entering" ? saved.step : scene.shot.phase.step;
    return laidOut(carried, step === saved.step ? saved : { ...saved, step }, scene);
  }
  const { oneTable, shots } = DRILL_RULES[saved.drill];
  const goesOn = !oneTable && saved.step !== "ended" && saved.number < shots;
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
  return state.settings.reveal === "always" ? withMeasure(next, "withTheShot") : next;
}

function looked(state: RoundState, viewpoint: Viewpoint): RoundState {
  const next = isOverhead(viewpoint) && !state.saved.aided ? withSaved(state, { aided: true }) : state;
  return isStanding(viewpoint) === state.isStanding ? next : { ...next, isStanding: isStanding(viewpoint) };
}

function fired(before: RoundState, action: Extract<RoundAction, { type: "fire" | "call" }>): RoundState {
  if ((action.type === "call") !== (before.saved.drill === "in-or-out")) return before;
  const viewpoint = action.viewpoint ?? before.viewpoint;
  const state = looked(before, viewpoint);
  const call = action.type === "call" ? action.call : undefined;
  const shot = firedWith(state.shot, action.type === "fire" ? action.guess : undefined, call);
  if (!("order" in shot.phase)) return { ...state, shot };
  const { order } = shot.phase;
  const shots = [...state.saved.shots, factsOf(state, order, viewpoint, action.at, call)];
  const targets = [...state.saved.targets, order.target.ref];
  return withShot(withSaved(state, { at: action.at, shots, targets, arms: armsFired(state) }), shot);
}

function whileAiming(state: RoundState, action: RoundAction): RoundState {
  if (action.type === "fire" || action.type === "call") return fired(state, action);
  if (action.type === "look") return looked(state, action.viewpoint);
  if (state.saved.drill !== "battle") return state;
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
  const { saved } = state;
  if (isLastShot(state)) return { ...state, saved: ended(saved) };
  if (!DRILL_RULES[saved.drill].oneTable) return dealNext(state, saved);
  return withSaved(
    { ...state, ...carriedOn(state, saved.number) },
    { number: saved.number + 1, step: "aiming" },
  );
}

const isUntouched = ({ step, number, drill }: SavedRound): boolean =>
  step === "aiming" && (number === 1 || !DRILL_RULES[drill].oneTable);

/** A table that has not been fired on is laid again from the same seed, so a change of settings skips nothing. */
export const withSetUp = (saved: SavedRound, chosen: SetUp): SavedRound =>
  isUntouched(saved) ? { ...saved, setUp: setUpFor(saved, chosen) } : saved;

function settled(before: RoundState, change: Partial<PracticeSettings>, arms = before.arms): RoundState {
  const state = { ...before, arms, settings: { ...before.settings, ...change } };
  const saved = withSetUp(state.saved, state.settings);
  const { setUp } = saved;
  const isSame =
    JSON.stringify(setUp) === JSON.stringify(state.saved.setUp) &&
    (arms === before.arms || !setUp.ownWeapons);
  return isUntouched(saved) && !isSame ? init({ ...state, saved }) : withAids(state);
}

const resumed = (state: RoundState, saved: SavedRound): RoundState =>
  saved === state.saved || state.isReplay ? state : init({ ...state, saved });

export function step(state: RoundState, action: RoundAction): RoundState {
  const { saved } = state;
  if (action.type === "settle") return settled(state, action.settings, action.arms);
  if (action.type === "resume") return resumed(state, caughtUp(saved, action.saved));
  if (action.type === "recorded") return resumed(state, withRecorded(saved, action.round));
  if (saved.step === "ended") return state;
  if (action.type === "giveUp")
    return DRILL_RULES[saved.drill].rated ? state : { ...state, saved: ended(saved) };
  if (saved.step === "aiming") return whileAiming(state, action);
  if (saved.step === "placed")
    return action.type === "goOn" ? withShot(state, shooting.step(state.shot, { type: "goOn" })) : state;
  if (action.type === "measure") return withMeasure(state, "asked");
  return action.type === "nextShot" ? nextShot(state) : state;
}
