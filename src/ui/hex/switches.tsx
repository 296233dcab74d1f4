import type { ReactElement } from "react";
import { CheckField } from "../kit/fields";

type Props = { readonly on: boolean; readonly onChange: (on: boolean) => void };

export const OwnDiceSwitch = ({ on, onChange }: Props): ReactElement => (
  <CheckField label="Type in my own dice" checked={on} onChange={onChange} />
);

export const GuessedRangeSwitch = ({ on, onChange }: Props): ReactElement => (
  <>
    <CheckField label="Guessed range (our house rule)" checked={on} onChange={onChange} />
    <p className="hint">
      The game itself has no guessing. The grid, the range and the odds stay hidden until you have guessed, in
      inches from hex centre to hex centre. The hex under your guess is attacked, whoever is in it.
    </p>
  </>
);
