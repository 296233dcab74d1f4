import type { ReactElement } from "react";
import { type Option, SelectField } from "../../../kit/fields";
import { useLengths } from "../../../kit/lengths";
import { RULE_SYSTEMS, type RuleSystem } from "../../../systems/list";
import type { HexSize, Table } from "../../../table/table";

/** The heading over the games that are played on hexes. */
export const OTHER_GAMES = "Other games";

const HEX_SIZES: readonly HexSize[] = [4, 2];

/** A hex game is listed with its house rule too, since it shows the range as soon as it is chosen without. */
const OPTIONS = RULE_SYSTEMS.flatMap(({ id, name, playedWith }): Option<string>[] =>
  playedWith === "tape"
    ? [{ value: id, label: name }]
    : [
        { value: id, label: name, group: OTHER_GAMES },
        {
          value: `${id} guessed`,
          label: `${id.toUpperCase()}, guessed range (house rule)`,
          group: OTHER_GAMES,
        },
      ],
);

type Props = {
  readonly system: RuleSystem;
  readonly hexSize: HexSize;
  readonly guessedRange?: boolean;
  readonly onSystem: (change: Pick<Table, "system" | "guessedRange">) => void;
  readonly onHexSize: (hexSize: HexSize) => void;
};

export const RulesChooser = ({ system, hexSize, guessedRange, onSystem, onHexSize }: Props): ReactElement => {
  const lengths = useLengths();
  const choose = (value: string): void => {
    const [id, guessed] = value.split(" ");
    onSystem({ system: id, guessedRange: guessed ? true : undefined });
  };
  return (
    <div className="rules-chooser">
      <SelectField
        label="Rule system"
        value={guessedRange && system.playedWith === "hexes" ? `${system.id} guessed` : system.id}
        options={OPTIONS}
        onChange={choose}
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
