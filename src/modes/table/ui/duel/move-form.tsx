import { type ReactElement, useState } from "react";
import { ActionBar } from "../../../../kit/action-bar";
import { SelectField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { PrimaryButton } from "../../../../kit/primary-button";
import { turned } from "../../../../table/plane";
import type { MovePanel } from "../../play/duel/present";
import type { DuelAction } from "../../play/duel/state";

/** As the player sees them from their own edge. */
const DIRECTIONS = [
  "Forward",
  "Forward left",
  "Left",
  "Back left",
  "Back",
  "Back right",
  "Right",
  "Forward right",
].map((label, index) => ({ label, value: index * 45 }));
const SHARES = [
  { value: 1, label: "Full move" },
  { value: 0.5, label: "Half" },
  { value: 0.25, label: "Quarter" },
];

type Props = {
  readonly panel: MovePanel;
  readonly allowance: number;
  readonly act: (action: DuelAction) => void;
};

/** A move is declared and then made. Nudging a unit by steps that could be counted would be a ruler. */
export function MoveForm({ panel: { movers, chosen, edge }, allowance, act }: Props): ReactElement {
  const lengths = useLengths();
  const [degrees, setDegrees] = useState(0);
  const [share, setShare] = useState(1);
  const by = turned({ x: 0, y: allowance * share }, edge + degrees);
  return (
    <>
      {chosen === null ? (
        <p>No unit is left to move.</p>
      ) : (
        <>
          <p>
            Drag each unit up to {lengths.size(allowance)}, or leave it. A longer move is cut short, and a
            move stands once it is dropped.
          </p>
          <SelectField
            label="Unit to move"
            value={chosen}
            options={movers.map(({ unit, name }) => ({ value: unit, label: name }))}
            onChange={(unit) => act({ type: "choose", unit })}
          />
          <div className="fields">
            <SelectField label="Direction" value={degrees} options={DIRECTIONS} onChange={setDegrees} />
            <SelectField label="How far" value={share} options={SHARES} onChange={setShare} />
          </div>
          <button type="button" data-once onClick={() => act({ type: "move", unit: chosen, by })}>
            Move
          </button>
        </>
      )}
      <ActionBar>
        <PrimaryButton onClick={() => act({ type: "endMoves" })}>Done moving</PrimaryButton>
      </ActionBar>
    </>
  );
}
