import type { ReactElement } from "react";
import { SelectField } from "../../../kit/fields";
import type { HexSize, RuleSystem } from "../../../table/table";

export const SYSTEM_NAMES: Readonly<Record<RuleSystem, string>> = {
  cards: "Card rules",
  asl: "Advanced Squad Leader",
  lhy: "The Last Hundred Yards",
};

type Props = {
  readonly systems: readonly RuleSystem[];
  readonly system: RuleSystem;
  readonly hexSize: HexSize;
  readonly onSystem: (system: RuleSystem) => void;
  readonly onHexSize: (hexSize: HexSize) => void;
};

export const RulesChooser = ({ systems, system, hexSize, onSystem, onHexSize }: Props): ReactElement => (
  <div className="rules-chooser">
    <SelectField
      label="Rule system"
      value={system}
      options={systems.map((value) => ({ value, label: SYSTEM_NAMES[value] }))}
      onChange={onSystem}
    />
    {system !== "cards" && (
      <SelectField<HexSize>
        label="Hex size"
        value={hexSize}
        options={[
          { value: 4, label: "4″" },
          { value: 2, label: "2″" },
        ]}
        onChange={onHexSize}
      />
    )}
  </div>
);
