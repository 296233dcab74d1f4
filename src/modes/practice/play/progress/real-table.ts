import type { RecordedRound, RecordedShot } from "../../../../coach/record";
import { scoreOf } from "../../../../coach/shot";
import type { LengthRefusal } from "../../../../table/length";
import type { Lengths } from "../../../../table/lengths";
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
  /** Those taken back since the last was recorded, the latest last. */
  readonly takenBack: readonly RecordedRound[];
};

export type RealTableAction =
  | { readonly type: "type"; readonly field: RealTableField; readonly text: string }
  | { readonly type: "record"; readonly at: number; readonly lengths: Lengths }
  | { readonly type: "takeBack" | "putBack" }
  | { readonly type: "forget"; readonly sitting: string };

export type RealTablePanel = {
  readonly guess: string;
  readonly tape: string;
  readonly unit: string;
  /** What Undo would put back, the latest last. */
  readonly undoable: readonly string[];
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
  takenBack: [],
});

type Typed = Readonly<Record<RealTableField, string>>;
type Refusal = NonNullable<RealTableState["refusal"]>;

function readTyped(typed: Typed, lengths: Lengths): Record<RealTableField, number> | Refusal {
  const inches = { guess: 0, tape: 0 };
  for (const field of ["guess", "tape"] as const) {
    const length = lengths.read(typed[field]);
    if (!length.ok) return { field, code: length.refusal };
    if (length.inches < SHORTEST_INCHES) return { field, code: "tooShort" };
    inches[field] = length.inches;
  }
  return inches;
}

const worded = ({ field, code }: Refusal, lengths: Lengths): NonNullable<RealTablePanel["refusal"]> => ({
  field,
  text:
    code === "tooShort"
      ? `That is under ${lengths.exact(SHORTEST_INCHES)}, which is too short to judge.`
      : lengths.refusal(code),
});

export const typedOf = ({ guess, distance }: RecordedShot, lengths: Lengths): Typed => ({
  guess: lengths.figure(guess),
  tape: lengths.figure(distance),
});

/** A field that was left alone keeps its length unrounded. */
export function corrected(
  shot: RecordedShot,
  typed: Typed,
  lengths: Lengths,
): RecordedShot | NonNullable<RealTablePanel["refusal"]> {
  const inches = readTyped(typed, lengths);
  if ("code" in inches) return worded(inches, lengths);
  const was = typedOf(shot, lengths);
  return {
    ...shot,
    guess: typed.guess === was.guess ? shot.guess : inches.guess,
    distance: typed.tape === was.tape ? shot.distance : inches.tape,
  };
}

/** The sitting's last shot as the record now has it, since it may have been corrected. */
export function inStepWith(state: RealTableState, record: readonly RecordedRound[]): RealTableState {
  const last = state.entries.at(-1);
  const held =
    last &&
    record
      .findLast(({ id }) => id === last.id)
      ?.shots.find(({ number, at }) => number === last.shots[0]?.number && at === last.at);
  return last && held ? { ...state, entries: state.entries.with(-1, { ...last, shots: [held] }) } : state;
}

function record(state: RealTableState, at: number, lengths: Lengths): RealTableState {
  const inches = readTyped(state, lengths);
  if ("code" in inches) return { ...state, refusal: inches };
  const { sitting, entries } = state;
  const id = `real-${sitting}-${Math.floor(entries.length / ROUND_SHOTS) + 1}`;
  const number = (entries.length % ROUND_SHOTS) + 1;
  const shot = { number, at, guess: inches.guess, distance: inches.tape, rated: true, aided: false };
  return { ...init(sitting), entries: [...entries, { id, drill: "real-table", at, shots: [shot] }] };
}

export function step(state: RealTableState, action: RealTableAction): RealTableState {
  const { entries, takenBack } = state;
  switch (action.type) {
    case "type":
      return { ...state, [action.field]: action.text, refusal: null };
    case "record":
      return record(state, action.at, action.lengths);
    case "takeBack":
      return { ...state, entries: entries.slice(0, -1), takenBack: [...takenBack, ...entries.slice(-1)] };
    case "putBack":
      return { ...state, entries: [...entries, ...takenBack.slice(-1)], takenBack: takenBack.slice(0, -1) };
    case "forget":
      return init(action.sitting);
  }
}

export function present(
  { guess, tape, refusal, entries, takenBack }: RealTableState,
  lengths: Lengths,
): RealTablePanel {
  const shot = entries.at(-1)?.shots[0];
  const figures = shot && lengths.compared(shot.guess, shot.distance);
  return {
    guess,
    tape,
    unit: lengths.name,
    undoable: takenBack.flatMap(({ shots }) =>
      shots.map((one) => `Took back your guess of ${lengths.distance(one.guess)}.`),
    ),
    refusal: refusal && worded(refusal, lengths),
    last: figures
      ? {
          miss: missWording(shot, lengths),
          detail: `You guessed ${figures.one} and the tape read ${figures.other}. Score ${scoreOf(shot)}.`,
        }
      : null,
  };
}
