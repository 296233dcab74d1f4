import type { ReactElement } from "react";
import { CheckField, optionsOf, SelectField } from "../../../kit/fields";
import { WholeField } from "../../hex/ui/whole-field";
import type { UnitFactsProps } from "../../loaded-system";
import { ATTACHMENT_WORDS, KIND_WORDS, NATION_WORDS, STATE_FLAGS, STATE_WORDS } from "../play/wording";
import { type FullFacts, factsOf, fullFacts, givenFacts, isVehicle } from "../rules/counters";
import { ATTACHMENTS, COHESION_LIMITS, KINDS, type LhyFacts, NATIONS } from "../rules/facts";

type Props = { readonly facts: FullFacts; readonly set: (facts: LhyFacts) => void };

const LOADS = optionsOf(["no", "stationary", "moving"], {
  no: "No",
  stationary: "Vehicle stopped",
  moving: "Vehicle moving",
});

const STEPS = [
  { value: 2, label: "2" },
  { value: 1, label: "1 (reduced)" },
] as const;

/** What can change in the course of a game. A state that the unit cannot be in is not offered. */
export function StateFields({ facts, set }: Props): ReactElement {
  const flags = STATE_FLAGS.filter((flag) => fullFacts({ ...facts, [flag]: true })[flag]);
  return (
    <>
      {!isVehicle(facts) && (
        <div className="row even">
          <WholeField
            label="Cohesion"
            value={facts.cohesion}
            limits={COHESION_LIMITS}
            onChange={(cohesion) => set({ cohesion })}
          />
          {facts.kind === "squad" && (
            <SelectField
              label="Steps"
              value={facts.steps}
              options={STEPS}
              onChange={(steps) => set({ steps })}
            />
          )}
        </div>
      )}
      {!isVehicle(facts) && facts.kind !== "fp" && (
        <SelectField
          label="Loaded"
          value={facts.loaded}
          options={LOADS}
          onChange={(loaded) => set({ loaded })}
        />
      )}
      <div className="row hex-flags">
        {flags.map((flag) => (
          <CheckField
            key={flag}
            label={STATE_WORDS[flag]}
            checked={facts[flag]}
            onChange={(on) => set({ [flag]: on })}
          />
        ))}
      </div>
    </>
  );
}

/** The editor's form for what The Last Hundred Yards adds to a unit. */
export function LhyUnitFacts({ unit, onChange }: UnitFactsProps): ReactElement {
  const facts = factsOf(unit);
  const set = (changed: LhyFacts): void => onChange({ ...unit, lhy: { ...givenFacts(unit), ...changed } });
  return (
    <>
      <div className="row even">
        <SelectField
          label="LHY counter"
          value={facts.kind}
          options={optionsOf(KINDS, KIND_WORDS)}
          onChange={(kind) => set({ kind })}
        />
        <SelectField
          label="Nationality"
          value={facts.nation}
          options={optionsOf(NATIONS, NATION_WORDS)}
          onChange={(nation) => set({ nation })}
        />
      </div>
      {!isVehicle(facts) && (
        <SelectField
          label="Belongs to"
          value={facts.formation}
          options={optionsOf(ATTACHMENTS, ATTACHMENT_WORDS)}
          onChange={(formation) => set({ formation })}
        />
      )}
      <StateFields facts={facts} set={set} />
    </>
  );
}
