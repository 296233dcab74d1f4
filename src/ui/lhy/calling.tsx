import { type ReactElement, useState } from "react";
import { TargetFields } from "../hex/target-fields";
import { ActionBar } from "../kit/action-bar";
import { CheckField, optionsOf, SelectField } from "../kit/fields";
import { GuessField } from "../kit/guess-field";
import { Alert } from "../kit/messages";
import { PrimaryButton } from "../kit/primary-button";
import type { StepProps } from "./props";

const AMMO = optionsOf(["he", "smoke"], { he: "HE", smoke: "Smoke" });

function Choices({ panel, act }: StepProps<"calling">): ReactElement {
  const { onMyPosition } = panel;
  return (
    <>
      <SelectField
        label="Observer"
        value={panel.observer}
        options={panel.observers}
        onChange={(unit) => act({ type: "chooseObserver", unit })}
      >
        <p className="hint">{panel.observerNote}</p>
      </SelectField>
      <TargetFields panel={panel} act={act} />
      <div className="hex-pair">
        <SelectField
          label="Mortar"
          value={panel.mortar}
          options={panel.mortars}
          onChange={(mortar) => act({ type: "chooseMortar", mortar })}
        />
        <SelectField
          label="Ammunition"
          value={panel.ammo}
          options={AMMO}
          onChange={(ammo) => act({ type: "chooseAmmo", ammo })}
        />
        <p className="hint">{panel.mortarNote}</p>
      </div>
      {onMyPosition !== null && (
        <CheckField
          label="Fire on My Position"
          checked={onMyPosition}
          onChange={(on) => act({ type: "setOnMyPosition", on })}
        />
      )}
    </>
  );
}

export function Calling({ panel, act }: StepProps<"calling">): ReactElement {
  const [guess, setGuess] = useState("");
  const { forbidden, refusal, forecast, waits } = panel;
  const guesses = panel.guesses && !waits;
  return (
    <>
      <Choices panel={panel} act={act} />
      <ActionBar>
        <Alert>{refusal}</Alert>
        {forbidden && !refusal && <p className="hex-forbidden">{forbidden}</p>}
        {forecast && (
          <div className="lhy-headlines">
            {forecast.headlines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        )}
        {guesses && (
          <p className="hint">
            House rule: guess from the centre of the observer’s hex to that of the target’s.
          </p>
        )}
        <div className="hex-fire">
          {guesses && <GuessField value={guess} onChange={setGuess} />}
          <PrimaryButton
            takesFocus={!guesses}
            onClick={() => act(waits ? { type: "advance" } : { type: "request", guess })}
          >
            {waits ? panel.advance : "Request fire"}
          </PrimaryButton>
        </div>
      </ActionBar>
      {panel.terrainNote && <p className="hint">{panel.terrainNote}</p>}
    </>
  );
}
