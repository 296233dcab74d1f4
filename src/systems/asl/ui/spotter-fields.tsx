import { type ReactElement, useState } from "react";
import { CheckField, RadioField, SelectField } from "../../../kit/fields";
import type { PanelProps } from "../../loaded-system";
import type { SpotterPanel } from "../play/aiming-panel";
import type { AslAction } from "../play/state";

export function SpotterFields({
  panel: spotter,
  act,
}: PanelProps<AslAction, SpotterPanel>): ReactElement | null {
  const [chosen, setChosen] = useState<number | null>(null);
  const [recorded, setRecorded] = useState(false);
  if (spotter.post === "lost") return <p className="hint">{spotter.note}</p>;
  if (spotter.post === "held") {
    return (
      <RadioField
        label="Line of sight"
        hideLabel
        value={spotter.spotted ? "spotted" : "own"}
        hint={spotter.note}
        options={[
          { value: "own", label: "Own sight" },
          { value: "spotted", label: "Spotted" },
        ]}
        onChange={(sight) => act({ type: "chooseSight", spotted: sight === "spotted" })}
      />
    );
  }
  const candidate = spotter.candidates.find(({ value }) => value === chosen) ?? spotter.candidates[0];
  if (!candidate) return null;
  return (
    <>
      <div className="hex-pair">
        <SelectField
          label="Spotter"
          value={candidate.value}
          options={spotter.candidates}
          onChange={setChosen}
        />
        <button
          type="button"
          onClick={() => act({ type: "designateSpotter", unit: candidate.value, recorded })}
        >
          Designate
        </button>
      </div>
      {candidate.hidden && (
        <CheckField
          label="Record this hidden unit as the spotter"
          checked={recorded}
          onChange={setRecorded}
        />
      )}
    </>
  );
}
