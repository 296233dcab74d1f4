import type { ReactElement } from "react";
import { ActionBar } from "../../../kit/action-bar";
import { Disclosure } from "../../../kit/disclosure";
import { CheckField, SelectField } from "../../../kit/fields";
import { Alert } from "../../../kit/messages";
import { PrimaryButton } from "../../../kit/primary-button";
import { DirectionPad } from "../../hex/ui/direction-pad";
import { Command } from "../../hex/ui/steps";
import { StateFields } from "./counter-fields";
import type { StepProps } from "./lhy-panel";

const NOBODY = -1;

/** What the impact hexes leave a unit free to do, and its moves. */
export function Units({ panel, act }: StepProps<"units">): ReactElement {
  const { help, together } = panel;
  return (
    <>
      <SelectField
        label="Unit"
        value={panel.unit}
        options={panel.units}
        onChange={(unit) => act({ type: "chooseUnit", unit })}
      >
        <p className="hint">{panel.note}</p>
      </SelectField>
      <section className="hex-note lhy-freedoms" aria-label="What it may do">
        <h3>
          {panel.where} <span className="rule-number">{panel.rule}</span>
        </h3>
        <dl>
          {panel.freedoms.map(({ label, answer, limited }) => (
            <div key={label} className={limited ? "limited" : undefined}>
              <dt>{label}</dt>
              <dd>{answer}</dd>
            </div>
          ))}
        </dl>
      </section>
      {together !== null && (
        <CheckField
          label="The rest of its stack goes too"
          checked={together}
          onChange={(on) => act({ type: "setTogether", on })}
        />
      )}
      {panel.mayStep && <DirectionPad onStep={(direction) => act({ type: "move", direction })} />}
      {help && (
        <SelectField
          label="This turn he helps the hex of"
          value={help.chosen ?? NOBODY}
          options={[{ value: NOBODY, label: "Nobody" }, ...help.options]}
          onChange={(unit) => act({ type: "help", unit: unit === NOBODY ? null : unit })}
        >
          <p className="hint">
            A Russian leader takes 1 off the fire on one hex within 2 of his own, unless he is in an Assault
            or Primary Impact Hex (13.3).
          </p>
        </SelectField>
      )}
      <ActionBar>
        <Alert>{panel.refusal}</Alert>
        <div className="row lhy-actions">
          {panel.mayWithdraw && <Command act={act} type="withdraw" label="Withdraw" />}
          <PrimaryButton onClick={() => act({ type: "advance" })}>{panel.advance}</PrimaryButton>
        </div>
      </ActionBar>
      <Disclosure title="Other fire and recovery">
        <p className="hint">Record here what the rest of the game does to this unit.</p>
        <StateFields key={panel.unit} facts={panel.facts} set={(facts) => act({ type: "amend", facts })} />
      </Disclosure>
    </>
  );
}
