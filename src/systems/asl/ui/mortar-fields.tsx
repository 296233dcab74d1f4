import type { ReactElement } from "react";
import { SelectField } from "../../../kit/fields";
import { factFields } from "../../hex/ui/fact-fields";
import { ASL_LIMITS, MORTAR_IDS, type MortarId, type OwnMortar } from "../rules/facts";
import { isLight, MORTARS, mortarOf } from "../rules/mortars";

type Choice = MortarId | OwnMortar;

function ownFrom(choice: Choice): Required<OwnMortar> {
  const { name: _name, ...figures } = mortarOf(choice);
  return figures;
}

type SelectProps = {
  readonly choice: Choice | null;
  readonly onChange: (choice: Choice) => void;
  /** Offers "None". */
  readonly onNone?: () => void;
};

/** A player's own figures start as those of the mortar last chosen. */
export function MortarSelect({ choice, onChange, onNone }: SelectProps): ReactElement {
  const chosen = choice === null || typeof choice === "string" ? choice : "own";
  return (
    <SelectField<MortarId | "own" | "none">
      label="Mortar"
      placeholder="Choose a mortar"
      value={chosen ?? (onNone ? "none" : null)}
      options={[
        ...(onNone ? [{ value: "none" as const, label: "None" }] : []),
        ...MORTAR_IDS.map((value) => ({ value, label: MORTARS[value].name })),
        { value: "own", label: "My own figures" },
      ]}
      onChange={(value) => {
        if (value === "none") onNone?.();
        else onChange(value === "own" ? ownFrom(choice ?? "german-81") : value);
      }}
    />
  );
}

export function OwnMortarFields(props: {
  readonly own: OwnMortar;
  readonly onChange: (own: OwnMortar) => void;
}): ReactElement {
  const own = ownFrom(props.own);
  const { whole, flag } = factFields(own, (changed) => props.onChange({ ...own, ...changed }));
  return (
    <>
      <div className="hex-figures">
        {whole("Calibre, mm", "caliber", ASL_LIMITS.caliber)}
        {whole("ROF", "rof", ASL_LIMITS.rof)}
        {whole("Breakdown", "breakdown", ASL_LIMITS.breakdown)}
        {whole("Least range", "minRange", [ASL_LIMITS.minRange[0], own.maxRange])}
        {whole("Most range", "maxRange", [own.minRange, ASL_LIMITS.maxRange[1]])}
        {isLight(mortarOf(own)) && whole("Portage, PP", "portage", ASL_LIMITS.portage)}
      </div>
      {flag("Short barrel (*)", "shortBarrel")}
    </>
  );
}
