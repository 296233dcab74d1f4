import type { ReactElement } from "react";
import { SelectField } from "../../../kit/fields";
import { PrimaryButton } from "../../../kit/primary-button";
import { hexKey } from "../../../table/hexes";
import type { StepProps } from "./lhy-panel";

function Withdrawing({ panel, act }: StepProps<"withdrawing">): ReactElement {
  const choose = (key: string): void => {
    const refuge = panel.refuges.find(({ hex }) => hexKey(hex) === key);
    if (refuge) act({ type: "chooseRefuge", hex: refuge.hex });
  };
  return (
    <>
      <SelectField
        label="Withdraw to"
        value={hexKey(panel.refuge)}
        options={panel.refuges.map(({ hex, label }) => ({ value: hexKey(hex), label }))}
        onChange={choose}
      >
        <p className="hint">For {panel.name}. Or point at the table (10.3.1).</p>
      </SelectField>
      <PrimaryButton onClick={() => act({ type: "fallBack" })}>Fall back</PrimaryButton>
    </>
  );
}

/** What comes next once the dice have fallen. */
export function NextAction({ panel, act }: StepProps<"rolling" | "report" | "withdrawing">): ReactElement {
  if (panel.step === "withdrawing") return <Withdrawing panel={panel} act={act} />;
  const call = (): void => act({ type: "chooseTask", task: "fire" });
  return (
    <>
      <PrimaryButton onClick={panel.callsNext ? call : () => act({ type: "advance" })}>
        {panel.callsNext ? "Next request" : panel.advance}
      </PrimaryButton>
      <div className="row even">
        <button type="button" onClick={() => act({ type: "chooseTask", task: "units" })}>
          {panel.mayCall ? "Move units" : "Units"}
        </button>
        {panel.mayCall && !panel.callsNext && (
          <button type="button" onClick={call}>
            Next request
          </button>
        )}
      </div>
    </>
  );
}
