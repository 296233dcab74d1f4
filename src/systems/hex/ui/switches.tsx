import type { ReactElement } from "react";
import { CheckField } from "../../../kit/fields";

type Props = { readonly on: boolean; readonly onChange: (on: boolean) => void };

type DiceBarProps = {
  readonly panel: { readonly ownDice: boolean; readonly mayUndo: boolean };
  readonly act: (
    action: { readonly type: "setOwnDice"; readonly on: boolean } | { readonly type: "undo" },
  ) => void;
};

export const DiceBar = ({ panel, act }: DiceBarProps): ReactElement => (
  <div className="row apart hex-bar">
    <CheckField
      label="Type in my own dice"
      checked={panel.ownDice}
      onChange={(on) => act({ type: "setOwnDice", on })}
    />
    {panel.mayUndo && (
      <button type="button" onClick={() => act({ type: "undo" })}>
        Take back
      </button>
    )}
  </div>
);

export const GuessedRangeSwitch = ({ on, onChange }: Props): ReactElement => (
  <>
    <CheckField label="Guessed range (our house rule)" checked={on} onChange={onChange} />
    <p className="hint">
      The game itself has no guessing. The grid, the range and the odds stay hidden until you have guessed, in
      inches from hex centre to hex centre. The hex under your guess is attacked, whoever is in it, and there
      is no taking it back.
    </p>
  </>
);
