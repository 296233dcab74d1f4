import type { RecordedRound } from "../../../../coach/record";
import { scoreOf } from "../../../../coach/shot";
import { formatInches, type LengthRefusal, parseLength } from "../../../../table/length";
import { LENGTH_REFUSALS } from "../../../../table/length-wording";
import { missWording } from "./miss-wording";

export type RealTableField = "guess" | "tape";

export type RealTableState = {
  /** Names this sitting's rounds, and differs between tabs and devices. */
  readonly sitting: string;
  readonly guess: string;
  readonly tape: string;
  readonly refusal: { readonly field: RealTableField; readonly code: LengthRefusal | "tooShort" } | null;
  /** This sitting's shots, oldest first, each as a round of one for the record to merge. */
  readonly entries: readonly RecordedRound[];
};

export type RealTableAction =
  | { readonly type: "type"; readonly field: RealTableField; readonly text: string }
  | { readonly type: "record"; readonly at: number }
  | { readonly type: "takeBack" }
  | { readonly type: "forget" };

export type RealTablePanel = {
  readonly guess: string;
  readonly tape: string;
  readonly refusal: { readonly field: RealTableField; readonly text: string } | null;
  readonly last: { readonly miss: string; readonly detail: string } | null;
};

const ROUND_SHOTS = 10;
const SHORTEST_INCHES = 0.5;

export const init = (sitting: string): RealTableState => ({
  sitting,
  guess: "",
  tape: "",
  refusal: null,
  entries: [],
});

function record(state: RealTableState, at: number): RealTableState {
  const inches = { guess: 0, tape: 0 };
  for (const field of ["guess", "tape"] as const) {
    const length = parseLength(state[field]);
    if (!length.ok) return { ...state, refusal: { field, code: length.refusal } };
    if (length.inches < SHORTEST_INCHES) return { ...state, refusal: { field, code: "tooShort" } };
    inches[field] = length.inches;
  }
  const { sitting, entries } = state;
  const id = `real-${sitting}-${Math.floor(entries.length / ROUND_SHOTS) + 1}`;
  const number = (entries.length % ROUND_SHOTS) + 1;
  const shot = { number, at, guess: inches.guess, distance: inches.tape, rated: true, aided: false };
  return { ...init(sitting), entries: [...entries, { id, drill: "real-table", at, shots: [shot] }] };
}

export function step(state: RealTableState, action: RealTableAction): RealTableState {
  switch (action.type) {
    case "type":
      return { ...state, [action.field]: action.text, refusal: null };
    case "record":
      return record(state, action.at);
    case "takeBack":
      return { ...state, entries: state.entries.slice(0, -1), refusal: null };
    case "forget":
      return init(state.sitting);
  }
}

const REFUSALS = {
  ...LENGTH_REFUSALS,
  tooShort: `That is under ${SHORTEST_INCHES}″, which is too short to judge.`,
};

export function present({ guess, tape, refusal, entries }: RealTableState): RealTablePanel {
  const shot = entries.at(-1)?.shots[0];
  return {
    guess,
    tape,
    refusal: refusal && { field: refusal.field, text: REFUSALS[refusal.code] },
    last: shot
      ? {
          miss: missWording(shot),
          detail: `You guessed ${formatInches(shot.guess)} and the tape read ${formatInches(shot.distance)}. Score ${scoreOf(shot)}.`,
        }
      : null,
  };
}
