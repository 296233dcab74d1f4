import type { Lengths } from "../../../../table/lengths";
import type { PhoneView } from "../../formats/phone-messages";
import { nameRefusal } from "./players";
import { blastOf } from "./shots";
import { scoreIn, standings } from "./standings";
import { askOf, type Contest } from "./state";
import { DOT_TO_DOT, distanceWords, ESTIMATE_HINT, refusalWords, roundWords } from "./wording";

const ORDINALS = new Intl.PluralRules("en-GB", { type: "ordinal" });
const ENDINGS: Readonly<Record<string, string>> = { one: "st", two: "nd", few: "rd" };

/** Why a phone may not join under this name. A retired player's name is as taken as any other. */
export function joinProblem(state: Contest, name: string, lengths: Lengths): string | null {
  const refusal = nameRefusal(state, state.players.length, name);
  return (
    refusal && refusalWords("name" in refusal ? { ...refusal, code: "nameTaken" } : refusal, state, lengths)
  );
}

/** Built up from nothing, with no guess but the seat's own. It is null for a phone that has no seat. */
export function phoneView(state: Contest, seat: string, lengths: Lengths, now: number): PhoneView | null {
  const { shot, rounds, players } = state;
  const player = state.seats.indexOf(seat);
  const own = standings(state).find((standing) => standing.player === player);
  if (!own) return null;
  const { name, total, shared } = own;
  const place = `${shared ? "Joint " : ""}${own.place}${ENDINGS[ORDINALS.select(own.place)] ?? "th"} of ${players.length}`;
  if (state.isFinished) return { step: "finished", name, place, total };
  if (state.retired.includes(player)) return { step: "retired", name };
  if (!shot) return { step: "waiting", name };
  const last = rounds.at(-1);
  if (shot.step === "measured" && last) {
    const guess = last.guesses[player];
    return {
      step: "measured",
      name,
      round: roundWords(rounds.length, state),
      distance: distanceWords(last.distance, last.laid, lengths),
      miss: guess
        ? `Your ${lengths.distance(guess)} was ${lengths.miss(guess, last.distance)}.`
        : "You made no guess.",
      score: scoreIn(last, player),
      place,
      total,
    };
  }
  const round = roundWords(rounds.length + 1, state);
  const guess = shot.guesses[player];
  if (guess || shot.step !== "guessing")
    return { step: "locked", name, round, guess: guess?.inches ? lengths.distance(guess.inches) : null };
  return {
    step: "guessing",
    name,
    round,
    ask: askOf(state),
    units: lengths.name,
    hint: blastOf(shot, state)
      ? shot.photo
        ? DOT_TO_DOT
        : "From the edge of the firer's base to the middle of the target."
      : ESTIMATE_HINT,
    secondsLeft: shot.endsAt ? Math.round((shot.endsAt - now) / 1000) : null,
  };
}
