import { type ReactElement, useState } from "react";
import { RadioField, SelectField } from "../../../kit/fields";
import { PrimaryButton } from "../../../kit/primary-button";
import type { ShotAction } from "../play";
import type { EnteringPanel } from "../play/panel";

type Props = { readonly panel: EnteringPanel; readonly act: (action: ShotAction) => void };

/** Asks for the card or die that the player drew at a real table. */
export function OwnLuck({ panel, act }: Props): ReactElement {
  const [face, setFace] = useState<number | null>(null);
  const Chooser = panel.kind === "card" ? SelectField<number> : RadioField<number>;
  const enter = (): void => {
    if (face !== null) act({ type: "enter", face });
    setFace(null);
  };
  return (
    <div className="stack">
      {panel.entered.length > 0 && <p className="hint">Entered so far: {panel.entered.join("; ")}.</p>}
      <Chooser
        label={panel.question}
        value={face}
        options={panel.choices.map((choice) => ({ value: choice.face, label: choice.label }))}
        onChange={setFace}
      />
      <div className="row even">
        <PrimaryButton disabled={face === null} onClick={enter}>{`Use this ${panel.kind}`}</PrimaryButton>
        {panel.entered.length > 0 && (
          <button type="button" onClick={() => act({ type: "takeBack" })}>
            Take back
          </button>
        )}
      </div>
    </div>
  );
}
