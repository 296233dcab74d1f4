import type { Lengths } from "../../../../table/lengths";
import type { Unrated } from "./rating";
import { mayMeasure, measuresEachShot } from "./reveal";
import type { RoundState } from "./state";

export const UNRATED_WORDS: Readonly<Record<Unrated, string>> = {
  drill: "Unrated",
  replay: "Replay: not recorded",
  band: "Unrated: a part of the ranges",
  weapon: "Unrated: known range",
  table: "Unrated: small table",
  aided: "Unrated: aided",
  camera: "Unrated from this height",
};

/** Said once, where a player who is used to Measure first misses it. */
const isMeasurePutOff = (state: RoundState): boolean =>
  state.saved.number === 1 && Boolean(state.rules.oneTable) && measuresEachShot(state) && !mayMeasure(state);

/** One line on what the player is to do, if they need one. */
export function briefingOf(state: RoundState, lengths: Lengths): string | null {
  const { saved, rules, settings } = state;
  const isNew = settings.isNew && !rules.calls;
  if (saved.step === "aiming")
    return (
      rules.briefing?.(state, lengths) ??
      (isNew
        ? `Guess the ${lengths.name} from the edge of the firer's base to the middle of the target.`
        : null)
    );
  if (saved.step === "resolved" && isMeasurePutOff(state))
    return "Measure waits for the last shot, since one distance would give away the next.";
  return isNew && saved.step === "placed" ? "Luck decides where it falls. Only your guess is scored." : null;
}
