import type { ReactElement } from "react";
import { HEX_DIRECTIONS } from "../play/hex-choice";

/** Indexes of `neighbours`, as they lie on the table: the far three, then the near three. */
const AS_SEEN = [5, 0, 1, 4, 3, 2] as const;

type Props = { readonly onStep: (direction: number) => void };

/** The six ways out of a hex. */
export const DirectionPad = ({ onStep }: Props): ReactElement => (
  <fieldset className="field">
    <legend>Move one hex</legend>
    <div className="direction-pad">
      {AS_SEEN.map((direction) => (
        <button key={direction} type="button" onClick={() => onStep(direction)}>
          <span aria-hidden="true" style={{ rotate: `${direction * 60}deg` }}>
            ↑
          </span>
          {HEX_DIRECTIONS[direction]}
        </button>
      ))}
    </div>
  </fieldset>
);
