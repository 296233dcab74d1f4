import type { ReactElement } from "react";
import { ActionBar } from "../../../kit/action-bar";
import { Disclosure } from "../../../kit/disclosure";
import { SelectField } from "../../../kit/fields";
import { Alert } from "../../../kit/messages";
import { PrimaryButton } from "../../../kit/primary-button";
import { DirectionPad } from "../../hex/ui/direction-pad";
import { HexExtras } from "../../hex/ui/extras";
import { Command, Proceedings } from "../../hex/ui/steps";
import type { PanelProps } from "../../loaded-system";
import type { AslPanel } from "../play/panel";
import type { AslAction } from "../play/state";
import { Aiming, MortarCommands } from "./aiming";
import { OtherEvents } from "./other-events";

type Props<Step = AslPanel["step"]> = PanelProps<AslAction, AslPanel & { readonly step: Step }>;

const Moving = ({ panel, act }: Props<"moving">): ReactElement => (
  <>
    <SelectField
      label="Moving unit"
      value={panel.mover}
      options={panel.movers}
      onChange={(unit) => act({ type: "chooseFirer", unit })}
    />
    <DirectionPad onStep={(direction) => act({ type: "move", direction })} />
    <ActionBar>
      <Alert>{panel.refusal}</Alert>
      <PrimaryButton onClick={() => act({ type: "nextPhase" })}>Next phase</PrimaryButton>
    </ActionBar>
  </>
);

/** On a phone the foot of the bar is where Fire was, so ending the phase is never put there. */
const AfterShot = ({ panel: { next }, act }: Props<"rolling" | "resolved">): ReactElement => (
  <>
    <PrimaryButton onClick={() => act({ type: next })}>
      {next === "nextShot" ? "Next shot" : "Next phase"}
    </PrimaryButton>
    {next === "nextPhase" && <Command act={act} type="nextShot" label="Stay in this phase" />}
  </>
);

/** The phase and the shot in hand. */
export function AslSteps({ panel, act }: Props): ReactElement {
  const report = "news" in panel ? panel : null;
  const aiming = panel.step === "aiming" ? panel : null;
  return (
    <>
      <div className="row apart hex-bar">
        <h2 aria-live="polite">{panel.clock}</h2>
        {(panel.step === "aiming" || panel.step === "resolved") && panel.next !== "nextPhase" && (
          <button type="button" data-once title={panel.nextClock} onClick={() => act({ type: "nextPhase" })}>
            Next phase
          </button>
        )}
      </div>
      {aiming && <Aiming panel={aiming} act={act} />}
      {panel.step === "moving" && <Moving panel={panel} act={act} />}
      <Proceedings
        panel={panel}
        act={act}
        report={report}
        forecast={aiming?.forecast ?? null}
        status={panel.step === "moving" && panel.note !== panel.refusal ? panel.note : undefined}
        next={report && <AfterShot panel={report} act={act} />}
      >
        {aiming?.weapon && (
          <Disclosure title="Opportunity Fire, dismantling, facing">
            <MortarCommands panel={aiming.weapon} act={act} />
          </Disclosure>
        )}
        {!report && (
          <Disclosure title="Other fire and rallies">
            <OtherEvents panel={panel} act={act} />
          </Disclosure>
        )}
      </Proceedings>
    </>
  );
}

export const AslExtras = (props: Props): ReactElement => (
  <HexExtras
    {...props}
    title={"news" in props.panel ? null : "House rule"}
    credit="Advanced Squad Leader is published by Multi-Man Publishing, under licence from Hasbro."
  />
);
