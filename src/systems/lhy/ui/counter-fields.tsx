import type { ReactElement } from "react";
import { SelectField } from "../../../kit/fields";
import { factFields } from "../../hex/ui/fact-fields";
import type { UnitFactsProps } from "../../loaded-system";
import { ATTACHMENT_WORDS, KIND_WORDS, NATION_WORDS, STATE_FLAGS, STATE_WORDS } from "../play/wording";
import { type FullFacts, factsOf, fullFacts, givenFacts, isVehicle } from "../rules/counters";
import { COHESION_LIMITS, type LhyFacts } from "../rules/facts";

type Props = { readonly facts: FullFacts; readonly set: (facts: LhyFacts) => void };

const LOAD_WORDS = { no: "No", stationary: "Vehicle stopped", moving: "Vehicle moving" } as const;

const STEPS = [
  { value: 2, label: "2" },
  { value: 1, label: "1 (reduced)" },
] as const;

/** What can change in the course of a game. A state that the unit cannot be in is not offered. */
export function StateFields({ facts, set }: Props): ReactElement {
  const { flag, whole, choice } = factFields(facts, set);
  const flags = STATE_FLAGS.filter((key) => fullFacts({ ...facts, [key]: true })[key]);
  return (
    <>
      {!isVehicle(facts) && (
        <div className="row even">
          {whole("Cohesion", "cohesion", COHESION_LIMITS)}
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
      {!isVehicle(facts) && facts.kind !== "fp" && choice("Loaded", "loaded", LOAD_WORDS)}
      <div className="row hex-flags">{flags.map((key) => flag(STATE_WORDS[key], key))}</div>
    </>
  );
}

/** The editor's form for what The Last Hundred Yards adds to a unit. */
export function LhyUnitFacts({ unit, onChange }: UnitFactsProps): ReactElement {
  const facts = factsOf(unit);
  const set = (changed: LhyFacts): void => onChange({ ...unit, lhy: { ...givenFacts(unit), ...changed } });
  const { choice } = factFields(facts, set);
  return (
    <>
      <div className="row even">
        {choice("LHY counter", "kind", KIND_WORDS)}
        {choice("Nationality", "nation", NATION_WORDS)}
      </div>
      {!isVehicle(facts) && choice("Belongs to", "formation", ATTACHMENT_WORDS)}
      <StateFields facts={facts} set={set} />
    </>
  );
}
