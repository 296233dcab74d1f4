import { type ReactElement, useState } from "react";
import { SelectField } from "../../../kit/fields";
import type { PanelProps } from "../../loaded-system";
import type { AslPanel } from "../play/panel";
import type { AslAction } from "../play/state";
import { STATUS_WORDS } from "../play/wording";
import { INFANTRY_EVENTS, type InfantryEvent } from "../rules/units";

const EVENTS = INFANTRY_EVENTS.map((value) => ({
  value,
  label: value === "rallied" ? "Rallied" : STATUS_WORDS[value],
}));

/** For what rifles, machine guns and rallies do to a spotter or a crew. */
export function OtherEvents({ panel, act }: PanelProps<AslAction, AslPanel>): ReactElement {
  const [chosen, setChosen] = useState<number | null>(null);
  const [event, setEvent] = useState<InfantryEvent>("pinned");
  const spotter = panel.step === "aiming" ? panel.weapon?.spotter : undefined;
  const wanted = chosen ?? (spotter?.post === "held" ? spotter.unit : null);
  const unit = (panel.infantry.find(({ value }) => value === wanted) ?? panel.infantry[0])?.value ?? null;
  return (
    <>
      <p className="hint">
        Only mortars fire here. Enter what the rest of the game does to a spotter or a crew.
      </p>
      <div className="row even">
        <SelectField label="Affected unit" value={unit} options={panel.infantry} onChange={setChosen} />
        <SelectField label="Event" value={event} options={EVENTS} onChange={setEvent} />
      </div>
      <button
        type="button"
        disabled={unit === null}
        onClick={() => {
          if (unit === null) return;
          setChosen(unit);
          act({ type: "recordEvent", unit, event });
        }}
      >
        Apply
      </button>
    </>
  );
}
