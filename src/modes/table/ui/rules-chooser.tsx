import type { ReactElement } from "react";
import { SelectField } from "../../../kit/fields";
import { useLengths } from "../../../kit/lengths";
import { RULE_SYSTEMS, type RuleSystem } from "../../../systems/list";
import type { HexSize } from "../../../table/table";

const HEX_SIZES: readonly HexSize[] = [4, 2];

type Props = {
  readonly system: RuleSystem;
  readonly hexSize: HexSize;
  readonly onSystem: (id: string) => void;
  readonly onHexSize: (hexSize: HexSize) => void;
};

export const RulesChooser = ({ system, hexSize, onSystem, onHexSize }: Props): ReactElement => {
  const lengths = useLengths();
  return (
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
          options={HEX_SIZES.map((value) => ({ value, label: lengths.size(value) }))}
          onChange={onHexSize}
        />
      )}
    </div>
  );
};
