import { reportOf } from "../../../../activity/shot/panel";
import { NO_MANS_LAND } from "../../../../coach/dealer/battle";
import type { WeakSpot } from "../../../../coach/dealer/draws";
import type { Drill } from "../../../../coach/record";
import type { Lengths } from "../../../../table/lengths";
import type { RoundStep } from "../../formats/saved-round";
import { DRILL_RULES, mayMeasure, measuresEachShot, RANGED_IN_INCHES } from "./drills";
import type { Unrated } from "./rating";
import type { RoundState } from "./state";

export const DRILL_WORDS: Readonly<Record<Drill, { readonly name: string; readonly about: string }>> = {
  round: { name: "Practice round", about: "Ten shots on ten tables. Rated." },
  daily: { name: "Daily", about: "The same ten shots for everyone today. Rated." },
  battle: { name: "Battle", about: "Six turns against an advancing enemy, as in a real game." },
  "ranging-in": { name: "Ranging in", about: "One target. Correct your guess from the fall of shot." },
  "in-or-out": { name: "In or out?", about: "Fire only if you think that the weapon will reach." },
  "weak-spot": { name: "Weak spot", about: "More of the shots that the coach says you misjudge." },
  "real-table": { name: "Real table", about: "Guess and measure on your own table, and type both in." },
};

export const UNRATED_WORDS: Readonly<Record<Unrated, string>> = {
  drill: "Unrated drill",
  replay: "Replay: not recorded",
  band: "Unrated: a part of the ranges",
  table: "Unrated: small table",
  aided: "Unrated: aided",
  camera: "Unrated from this height",
};

const WEAK_SPOT_WORDS: Readonly<Record<WeakSpot, string>> = {
  overall: "Your bias is on every kind of shot, so these are the usual mix.",
  range: "Expect more long shots than usual.",
  depth: "Expect more shots that run away from you.",
  hidden: "Expect more targets behind terrain.",
};

const firstShotHelp = ({ name }: Lengths): Partial<Record<RoundStep, string>> => ({
  aiming: `Guess the ${name} from the edge of the firer's base to the middle of the target.`,
  placed: "A card decides where the shell falls. Only your guess is scored.",
});

function battleBriefing({ saved, advances }: RoundState, lengths: Lengths): string {
  const moved = advances?.[saved.number - 2];
  return moved === undefined
    ? `The armies deploy ${lengths.size(NO_MANS_LAND)} apart. Pick a target.`
    : `The enemy has advanced ${lengths.size(moved)} straight ahead.`;
}

function rangingBriefing({ saved, lastFall }: RoundState, lengths: Lengths): string {
  const last = saved.shots.at(-1);
  if (!last || !lastFall)
    return `Fire smoke, see where it falls, and correct until you are within ${lengths.size(RANGED_IN_INCHES)}.`;
  const drift = reportOf(lastFall.shot, lengths).drift ?? "the shell flew true";
  return `You guessed ${lengths.distance(last.guess)}, and ${drift}. Correct from the smoke.`;
}

/** Said once, where a player who is used to Measure first misses it. */
const isMeasurePutOff = (state: RoundState): boolean =>
  state.saved.number === 1 &&
  DRILL_RULES[state.saved.drill].oneTable &&
  measuresEachShot(state) &&
  !mayMeasure(state);

/** One line on what the player is to do, if they need one. */
export function briefingOf(state: RoundState, lengths: Lengths): string | null {
  const { drill, step, weakSpot } = state.saved;
  if (step === "aiming") {
    if (drill === "battle") return battleBriefing(state, lengths);
    if (drill === "ranging-in") return rangingBriefing(state, lengths);
    if (drill === "weak-spot")
      return weakSpot
        ? WEAK_SPOT_WORDS[weakSpot]
        : "The coach has found no clear bias yet, so these are the usual mix.";
  }
  if (step === "resolved" && isMeasurePutOff(state))
    return "Measure waits for the last shot, since one distance would give away the next.";
  return state.settings.isNew && drill !== "in-or-out" ? (firstShotHelp(lengths)[step] ?? null) : null;
}
