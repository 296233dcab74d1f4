import { throwDice } from "../../../activity/typed-dice";
import { chanceFrom } from "../../../chance/random";
import { rollerOf } from "../../../chance/rolls";
import { played } from "./history";
import { isGuessed, type Procedure, progressOf, run, type Underway } from "./procedure";
import type { LhyState } from "./state";
import { logLine } from "./summary";

function shown(state: LhyState, underway: Underway): LhyState {
  const next = { ...state, underway, cue: state.cue + 1, refuge: null };
  const { after, steps } = progressOf(underway);
  if (!after) return next;
  const { text, hex } = logLine(underway, steps);
  const done = played(next, after, text, hex);
  return isGuessed(underway.procedure) ? { ...done, past: [] } : done;
}

/** With the app's dice a procedure is over at once. With the player's it waits for each roll. */
export function begin(state: LhyState, declared: (lot: number) => Procedure): LhyState {
  const chance = chanceFrom(state.random);
  const procedure = declared(chance.uniform());
  const faces: number[] = [];
  if (!state.ownDice) {
    const roll = (sides: number): number => {
      const face = chance.roll(sides);
      faces.push(face);
      return face;
    };
    run(state.game, procedure, rollerOf({ roll }), () => {});
  }
  const underway = { before: state.game, procedure, faces, playsFrom: 0, measured: false };
  return shown({ ...state, random: chance.state() }, underway);
}

export function roll(state: LhyState, underway: Underway, own?: readonly number[]): LhyState {
  const { wanted, steps } = progressOf(underway);
  if (!wanted) return state;
  const withFaces = (next: LhyState, faces: readonly number[]): LhyState =>
    shown(next, { ...underway, faces: [...underway.faces, ...faces], playsFrom: steps.length });
  if (own) return withFaces(state, own);
  const { faces, random } = throwDice(wanted, state.random);
  return withFaces({ ...state, random }, faces);
}
