import type { ReactElement } from "react";
import { CheckField, SelectField } from "../../../kit/fields";
import { WholeField } from "../../hex/ui/whole-field";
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
  const field = (
    label: string,
    key: Exclude<keyof OwnMortar, "shortBarrel">,
    limits: readonly [number, number] = ASL_LIMITS[key],
  ): ReactElement => (
    <WholeField
      label={label}
      value={own[key]}
      limits={limits}
      onChange={(value) => props.onChange({ ...own, [key]: value })}
    />
  );
  return (
    <>
      <div className="hex-figures">
        {field("Calibre, mm", "caliber")}
        {field("ROF", "rof")}
        {field("Breakdown", "breakdown")}
        {field("Least range", "minRange", [ASL_LIMITS.minRange[0], own.maxRange])}
        {field("Most range", "maxRange", [own.minRange, ASL_LIMITS.maxRange[1]])}
        {isLight(mortarOf(own)) && field("Portage, PP", "portage")}
      </div>
      <CheckField
        label="Short barrel (*)"
        checked={own.shortBarrel}
        onChange={(shortBarrel) => props.onChange({ ...own, shortBarrel })}
      />
    </>
  );
}
