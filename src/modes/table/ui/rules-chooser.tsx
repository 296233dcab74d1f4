import type { ReactElement } from "react";
import { SelectField } from "../../../kit/fields";
import { RULE_SYSTEMS, type RuleSystem } from "../../../systems/list";
import type { HexSize } from "../../../table/table";

type Props = {
  readonly system: RuleSystem;
  readonly hexSize: HexSize;
  readonly onSystem: (id: string) => void;
  readonly onHexSize: (hexSize: HexSize) => void;
};

export const RulesChooser = ({ system, hexSize, onSystem, onHexSize }: Props): ReactElement => (
  <div className="rules-chooser">
    <SelectField
      label="Rule system"
      value={system.id}
      options={RULE_SYSTEMS.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={onSystem}
    />
    {system.playedWith === "hexes" && (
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
