import type { Party, UnitChoice } from "../../../../activity/shot/aiming-panel";
import { type ShotPanel, panelOf as shotPanelOf, trayOf } from "../../../../activity/shot/panel";
import { weaponOf } from "../../../../activity/shot/state";
import type { TrayContents } from "../../../../activity/tray";
import { GUESS_LIMITS } from "../../../../coach/dealer/guns";
import { DRILL_LIST } from "../../../../coach/drill-list";
import type { RecordedShot } from "../../../../coach/record";
import { scoreOf } from "../../../../coach/shot";
import type { Lengths } from "../../../../table/lengths";
import { dealOf } from "../../formats/deal";
import type { ScreenDrill } from "../../formats/saved-round";
import type { PracticeSettings, SetUp } from "../../formats/settings";
import { missWording } from "../progress/miss-wording";
import { rulerOf } from "./bases";
import { shotsIn } from "./drill-rules";
import { whyUnrated } from "./rating";
import { mayMeasure } from "./reveal";
import { type Call, callOf, currentShot, type RoundState } from "./state";
import { callFigures, isInReach, isRightCall } from "./verdicts";
import { briefingOf, UNRATED_WORDS } from "./wording";

/** The firer or the target. `ruler` is its base or its frontage, in the player's unit. */
export type RoundParty = Party & { readonly ruler: string };

/** One shot's box on the score card. It has a mark only once the player may know how the shot went. */
export type Box = {
  readonly number: number;
  readonly when: "fired" | "now" | "later";
  readonly mark?: string;
  /** Where the drill keeps one table, the player corrects from their earlier guesses. */
  readonly guess?: string;
};

type Always = {
  readonly drill: ScreenDrill;
  readonly title: string;
  readonly count: string;
  /** Changes with each shot. */
  readonly shotKey: string;
  readonly boxes: readonly Box[];
  readonly firer: RoundParty | null;
  readonly target: RoundParty | null;
  readonly firerWord: string;
  readonly weapon: string;
  readonly table: string;
  readonly unrated: string | null;
  readonly briefing: string | null;
  readonly mayGiveUp: boolean;
  readonly settings: PracticeSettings;
  /** The settings that this drill has no use for, and whether it keeps one table. */
  readonly ignores: readonly (keyof SetUp)[];
  readonly oneTable: boolean;
  readonly tray: TrayContents;
};

type Told = {
  /** The drill's own word on the shot. */
  readonly verdict: string | null;
  readonly story: readonly string[];
  readonly toll: string;
};

export type Measurement = { readonly distance: string; readonly miss: string; readonly score: number | null };

/** For a weapon that carries past its guess. The player's estimate is scored, and the shot is called short of it. */
export type CalledShort = { readonly inches: number; readonly why: string };

type Step =
  /** `targets` is empty unless the player declares one. */
  | {
      readonly step: "guessing";
      readonly targets: readonly UnitChoice[];
      readonly refusal: string | null;
      readonly calledShort: CalledShort | null;
    }
  | { readonly step: "calling"; readonly question: string; readonly names: Readonly<Record<Call, string>> }
  | (Told & { readonly step: "placed"; readonly goOn: string })
  | (Told & { readonly step: "resolved"; readonly mayMeasure: boolean })
  | (Told & { readonly step: "measured"; readonly measurement: Measurement });

export type RoundPanel = Always & Step;

function markOf(shot: RecordedShot): string | undefined {
  // The tape has shown whether a call was right, though not by how much.
  if (shot.call) return isRightCall(shot) ? "✓" : "✗";
  return shot.withheld || shot.sealed ? undefined : String(scoreOf(shot));
}

const boxesOf = ({ saved, rules }: RoundState, lengths: Lengths): Box[] =>
  Array.from({ length: shotsIn(rules, saved) }, (_, index) => {
    const number = index + 1;
    const fired = saved.shots.find((shot) => shot.number === number);
    const when = number === saved.number ? "now" : number < saved.number ? "fired" : "later";
    const guess =
      fired && rules.carryOn ? String(Number((fired.guess * lengths.perInch).toFixed(1))) : undefined;
    return { number, when, mark: fired && markOf(fired), guess };
  });

function storyOf(
  state: RoundState,
  shot: Exclude<ShotPanel, { step: "aiming" }>,
  fired: RecordedShot,
  lengths: Lengths,
): string[] {
  const [setDown, ...rest] = state.isReopened ? [] : shot.story;
  const call = callOf(state);
  if (call !== undefined) {
    const { one, other, gap } = lengths.compared(fired.guess, call);
    return [`You estimated ${one} and called ${other}, ${gap ?? "no"} shorter.`, ...rest];
  }
  const repeatsGuess = shot.step === "measured" && shot.mode === "indirect";
  return setDown && !repeatsGuess ? [setDown, ...rest] : rest;
}

function toldOf(
  state: RoundState,
  shot: Exclude<ShotPanel, { step: "aiming" }>,
  fired: RecordedShot,
  lengths: Lengths,
): Told {
  const { rules } = state;
  const story = rules.story?.(state, lengths) ?? storyOf(state, shot, fired, lengths);
  const called = `${isRightCall(fired) ? "Right" : "Wrong"}: the target is ${isInReach(fired) ? "in" : "out of"} reach.`;
  return {
    verdict: rules.calls ? called : (rules.verdict?.(fired, state, lengths) ?? null),
    story,
    toll: state.shot.isSmoke ? "" : shot.toll,
  };
}

function measurementOf({ rules }: RoundState, fired: RecordedShot, lengths: Lengths): Measurement {
  if (rules.calls) {
    const { reach, distance } = callFigures(fired, lengths);
    return { ...rules.calls.measured(reach, distance), score: null };
  }
  const { one, other } = lengths.compared(fired.guess, fired.distance);
  return {
    distance: `True distance ${other}`,
    miss: `You guessed ${one}: ${missWording(fired, lengths).toLowerCase()}.`,
    score: scoreOf(fired),
  };
}

function refusalOf({ shot }: RoundState, lengths: Lengths): string | null {
  const [code, weapon] = [shot.phase.step === "aiming" && shot.phase.refusal, weaponOf(shot)];
  if (code === "too-short" || code === "too-long")
    return `Guess from ${lengths.exact(GUESS_LIMITS.low)} to ${lengths.exact(GUESS_LIMITS.high)}.`;
  return code && weapon ? shot.gunnery.refusalWords(code, weapon, lengths) : null;
}

/** The player's last choice stands for the rest of the round. A ranging shot is there to be seen, so it is not called short. */
function calledShortOf({ shot, saved }: RoundState, lengths: Lengths): CalledShort | null {
  const weapon = weaponOf(shot);
  const usual = weapon && !shot.isSmoke ? shot.gunnery.calledShort?.(weapon, lengths) : null;
  if (!usual) return null;
  const last = saved.shots.map((fired) => dealOf(fired)?.shortBy).findLast((inches) => inches !== undefined);
  return { ...usual, inches: last ?? usual.inches };
}

function stepOf(state: RoundState, shot: ShotPanel, lengths: Lengths): Step {
  const { calls, choosesTarget } = state.rules;
  const fired = currentShot(state.saved);
  if (shot.step !== "aiming" && fired) {
    const told = toldOf(state, shot, fired, lengths);
    if (shot.step === "measured")
      return { ...told, step: "measured", measurement: measurementOf(state, fired, lengths) };
    if (shot.step === "resolved") return { ...told, step: "resolved", mayMeasure: mayMeasure(state) };
    return { ...told, step: "placed", goOn: state.shot.gunnery.goOn };
  }
  if (calls) return { step: "calling", question: calls.question(state, lengths), names: calls.names };
  const { units = [] } = shot.step === "aiming" ? shot : {};
  return {
    step: "guessing",
    targets: choosesTarget ? units.filter(({ side }) => side === "red") : [],
    refusal: refusalOf(state, lengths),
    calledShort: calledShortOf(state, lengths),
  };
}

function tableWords({ shot, rules, named }: RoundState, lengths: Lengths): string {
  const { width, depth } = shot.table.size;
  const weapon = rules.calls ? undefined : weaponOf(shot);
  // Only a weapon that was asked for by name has a range.
  const { minRange = 0, maxRange } = named.find(({ name }) => name === weapon?.name) ?? {};
  return [
    `${(lengths.perInch === 1 ? lengths.size : lengths.bare)(width)} × ${lengths.size(depth)} table`,
    weapon?.blast && `${lengths.size(weapon.blast)} template`,
    maxRange && `range ${lengths.bare(minRange)}–${lengths.size(maxRange)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function partyOf({ shot: { table }, rules }: RoundState, party: Party, lengths: Lengths): RoundParty {
  const ruler = rulerOf(table, { unit: party.unit, model: party.number - 1 }, lengths);
  // A repeated name needs its number only in a list of targets.
  const name = rules.oneTable ? party.name : (table.units[party.unit]?.name ?? party.name);
  return { ...party, name, ruler };
}

export function panelOf(state: RoundState, lengths: Lengths): RoundPanel {
  const { saved, settings, rules } = state;
  const { name, feeds } = DRILL_LIST[saved.drill];
  const shot = shotPanelOf(state.shot, lengths);
  const unrated = currentShot(saved)?.rated || state.isReopened ? null : whyUnrated(state);
  return {
    drill: saved.drill,
    title: name,
    count: rules.count?.(saved) ?? `Shot ${saved.number} of ${shotsIn(rules, saved)}`,
    shotKey: `${saved.serial} ${saved.number}`,
    boxes: boxesOf(state, lengths),
    firer: shot.firer && partyOf(state, shot.firer, lengths),
    target: shot.target && partyOf(state, shot.target, lengths),
    firerWord: rules.firerWord ?? "Firer",
    weapon: shot.weapon?.name ?? "",
    table: tableWords(state, lengths),
    unrated: unrated && UNRATED_WORDS[unrated],
    briefing: briefingOf(state, lengths),
    mayGiveUp: feeds !== "rated" && saved.shots.length > 0,
    settings,
    ignores: rules.ignores ?? [],
    oneTable: Boolean(rules.oneTable),
    tray: trayOf(shot),
    ...stepOf(state, shot, lengths),
  };
}
