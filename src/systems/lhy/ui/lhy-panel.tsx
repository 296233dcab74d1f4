import type { ReactElement } from "react";
import { optionsOf, RadioField } from "../../../kit/fields";
import { NumberField } from "../../../kit/number-field";
import { HexExtras } from "../../hex/ui/extras";
import { Command, Proceedings } from "../../hex/ui/steps";
import type { PanelProps } from "../../loaded-system";
import type { LhyPanel } from "../play/panel";
import type { LhyAction } from "../play/state";
import { MOST_FOR_A_MISSION } from "../rules/value";
import { Calling } from "./calling";
import { NextAction } from "./next-action";
import { Units } from "./units";
import "./lhy.css";

export type StepProps<Step = LhyPanel["step"]> = PanelProps<LhyAction, LhyPanel & { readonly step: Step }>;

const TASKS = optionsOf(["fire", "units"], { fire: "Call fire", units: "Units" });

function TurnBar({ panel, act }: StepProps): ReactElement {
  const between = panel.step === "calling" || panel.step === "units";
  return (
    <div className="row apart hex-bar lhy-turn">
      <h2 aria-live="polite">Turn {panel.turn}</h2>
      {between && (
        <RadioField
          label="This turn"
          hideLabel
          value={panel.step === "calling" ? "fire" : "units"}
          options={TASKS}
          onChange={(task) => act({ type: "chooseTask", task })}
        />
      )}
    </div>
  );
}

/** The turn and whatever is in hand. */
export function LhySteps({ panel, act }: StepProps): ReactElement {
  const report = "news" in panel ? panel : null;
  const calling = panel.step === "calling" ? panel : null;
  return (
    <>
      <TurnBar panel={panel} act={act} />
      {panel.step === "empty" && <p>There is nobody on this table to call for fire. Add units in Edit.</p>}
      {calling && <Calling panel={calling} act={act} />}
      {calling && !calling.waits && <Command act={act} type="advance" label={panel.advance} />}
      {panel.step === "units" && <Units panel={panel} act={act} />}
      <Proceedings
        panel={panel}
        act={act}
        report={report}
        forecast={calling?.forecast ?? null}
        next={report && <NextAction panel={report} act={act} />}
      />
    </>
  );
}

export const LhyExtras = ({ panel, act }: StepProps): ReactElement => (
  <HexExtras
    panel={panel}
    act={act}
    title={"news" in panel ? null : "House rule and mission"}
    credit="The Last Hundred Yards is published by GMT Games."
  >
    <NumberField
      label="Mission’s modifier to HE markers"
      kind="whole"
      value={panel.missionModifier}
      least={-MOST_FOR_A_MISSION}
      most={MOST_FOR_A_MISSION}
      onChange={(value) => act({ type: "setMissionModifier", value })}
    />
  </HexExtras>
);
