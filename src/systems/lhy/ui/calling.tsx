import type { ReactElement } from "react";
import { CheckField, optionsOf, SelectField } from "../../../kit/fields";
import { FireBar } from "../../hex/ui/fire-bar";
import { TargetFields } from "../../hex/ui/target-fields";
import type { StepProps } from "./lhy-panel";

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
  const { waits } = panel;
  const guesses = panel.guesses && !waits;
  return (
    <>
      <Choices panel={panel} act={act} />
      <FireBar
        panel={panel}
        guessFrom={guesses ? "observer" : null}
        action={waits ? panel.advance : "Request fire"}
        onPress={(guess) => act(waits ? { type: "advance" } : { type: "request", guess })}
      />
    </>
  );
}
