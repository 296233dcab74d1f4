import { directReach } from "../../../../activity/order";
import type { Party, UnitChoice } from "../../../../activity/shot/aiming-panel";
import { type ShotPanel, panelOf as shotPanelOf, trayOf } from "../../../../activity/shot/panel";
import { weaponOf } from "../../../../activity/shot/state";
import type { TrayContents } from "../../../../activity/tray";
import { GUESS_LIMITS } from "../../../../coach/dealer/deal";
import type { RecordedShot } from "../../../../coach/record";
import { scoreOf } from "../../../../coach/shot";
import type { Lengths } from "../../../../table/lengths";
import type { ScreenDrill } from "../../formats/saved-round";
import type { PracticeSettings } from "../../formats/settings";
import { missWording } from "../progress/miss-wording";
import { DRILL_RULES, isInReach, isRangedIn, isRightCall, mayMeasure } from "./drills";
import { whyUnrated } from "./rating";
import { currentShot, type RoundState } from "./state";
import { briefingOf, DRILL_WORDS, UNRATED_WORDS } from "./wording";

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
  readonly firer: Party | null;
  readonly target: Party | null;
  readonly weapon: string;
  readonly table: string;
  readonly unrated: string | null;
  readonly briefing: string | null;
  readonly mayGiveUp: boolean;
  readonly settings: PracticeSettings;
  readonly tray: TrayContents;
};

type Told = {
  /** The drill's own word on the shot. */
  readonly verdict: string | null;
  readonly story: readonly string[];
  readonly toll: string;
};

export type Measurement = { readonly distance: string; readonly miss: string; readonly score: number | null };

type Step =
  /** `targets` is empty unless the player declares one. */
  | { readonly step: "guessing"; readonly targets: readonly UnitChoice[]; readonly refusal: string | null }
  | { readonly step: "calling"; readonly question: string }
  | (Told & { readonly step: "placed"; readonly goOn: string })
  | (Told & { readonly step: "resolved"; readonly mayMeasure: boolean })
  | (Told & { readonly step: "measured"; readonly measurement: Measurement });

export type RoundPanel = Always & Step;

function markOf(shot: RecordedShot): string | undefined {
  // The tape has shown whether a call was right, though not by how much.
  if (shot.call) return isRightCall(shot) ? "✓" : "✗";
  return shot.withheld || shot.sealed ? undefined : String(scoreOf(shot));
}

const boxesOf = ({ saved }: RoundState, lengths: Lengths): Box[] =>
  Array.from({ length: DRILL_RULES[saved.drill].shots }, (_, index) => {
    const number = index + 1;
    const fired = saved.shots.find((shot) => shot.number === number);
    const when = number === saved.number ? "now" : number < saved.number ? "fired" : "later";
    const guess = fired && DRILL_RULES[saved.drill].oneTable ? lengths.distance(fired.guess) : undefined;
    return { number, when, mark: fired && markOf(fired), guess };
  });

function verdictOn({ saved }: RoundState, fired: RecordedShot): string | null {
  if (fired.call)
    return `${isRightCall(fired) ? "Right" : "Wrong"}: the target is ${isInReach(fired) ? "in" : "out of"} reach.`;
  return saved.drill === "ranging-in" && saved.step !== "placed" && isRangedIn(fired) ? "On target." : null;
}

function toldOf(state: RoundState, shot: Exclude<ShotPanel, { step: "aiming" }>, fired: RecordedShot): Told {
  const repeatsGuess = shot.step === "measured" && shot.mode === "indirect";
  const harms = state.saved.drill !== "ranging-in";
  return {
    verdict: verdictOn(state, fired),
    story: shot.story.slice(repeatsGuess ? 1 : 0),
    toll: harms ? shot.toll : "",
  };
}

function measurementOf(fired: RecordedShot, lengths: Lengths): Measurement {
  const { guess, distance, call } = fired;
  const { one, other } = lengths.compared(guess, distance, call && !isInReach(fired) ? 0 : undefined);
  return call
    ? {
        distance: `Its base is ${other} away`,
        miss: `The weapon reaches ${lengths.size(guess)}.`,
        score: null,
      }
    : {
        distance: `True distance ${other}`,
        miss: `You guessed ${one}: ${missWording(fired, lengths).toLowerCase()}.`,
        score: scoreOf(fired),
      };
}

function stepOf(state: RoundState, shot: ShotPanel, lengths: Lengths): Step {
  const { drill } = state.saved;
  const fired = currentShot(state.saved);
  if (shot.step !== "aiming" && fired) {
    const told = toldOf(state, shot, fired);
    if (shot.step === "measured")
      return { ...told, step: "measured", measurement: measurementOf(fired, lengths) };
    if (shot.step === "resolved") return { ...told, step: "resolved", mayMeasure: mayMeasure(state) };
    return { ...told, step: "placed", goOn: state.gunnery.goOn };
  }
  if (drill === "in-or-out")
    return { step: "calling", question: `Is the target's base within ${reachOf(state, lengths)}?` };
  const { units = [], refusal = null } = shot.step === "aiming" ? shot : {};
  return {
    step: "guessing",
    targets: drill === "battle" ? units.filter(({ side }) => side === "red") : [],
    refusal: refusal && `Guess from ${lengths.size(GUESS_LIMITS.low)} to ${lengths.size(GUESS_LIMITS.high)}.`,
  };
}

function reachOf({ shot }: RoundState, lengths: Lengths): string {
  const weapon = weaponOf(shot);
  return lengths.size((weapon && directReach(weapon)) ?? 0);
}

function tableWords(state: RoundState, lengths: Lengths): string {
  const { width, depth } = state.shot.table.size;
  const blast = state.saved.drill === "in-or-out" ? null : weaponOf(state.shot)?.blast;
  return `${lengths.size(width)} × ${lengths.size(depth)} table${blast ? `, ${lengths.size(blast)} template` : ""}`;
}

/** Only Battle has a list of targets, where a repeated name needs its number. */
const targetOf = ({ saved, shot }: RoundState, target: Party): Party =>
  saved.drill === "battle" ? target : { ...target, name: shot.table.units[target.unit]?.name ?? target.name };

export function panelOf(state: RoundState, lengths: Lengths): RoundPanel {
  const { saved, settings } = state;
  const { shots, rated } = DRILL_RULES[saved.drill];
  const shot = shotPanelOf(state.shot, lengths);
  const wasRated = currentShot(saved)?.rated;
  const unrated = wasRated ? null : whyUnrated(state);
  const most = saved.drill === "ranging-in" ? `up to ${shots}` : shots;
  return {
    drill: saved.drill,
    title: DRILL_WORDS[saved.drill].name,
    count: `${saved.drill === "battle" ? "Turn" : "Shot"} ${saved.number} of ${most}`,
    shotKey: `${saved.serial} ${saved.number}`,
    boxes: boxesOf(state, lengths),
    firer: shot.firer,
    target: shot.target && targetOf(state, shot.target),
    weapon: shot.weapon?.name ?? "",
    table: tableWords(state, lengths),
    unrated: unrated && UNRATED_WORDS[unrated],
    briefing: briefingOf(state, lengths),
    mayGiveUp: !rated && saved.shots.length > 0,
    settings,
    tray: trayOf(shot),
    ...stepOf(state, shot, lengths),
  };
}
