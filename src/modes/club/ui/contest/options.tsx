import type { ReactElement } from "react";
import type { Gun } from "../../../../activity/order";
import { counted } from "../../../../formats/words";
import { RadioField, SelectField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { UnitsField } from "../../../../kit/units-field";
import { isolated } from "../../../../table/isolated";
import type { ContestArms } from "../../contest-arms";
import type { ContestProps } from "./players";
import { SourceField } from "./source-field";

const NONE = -1;
const LENGTHS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20];
const SECONDS = [10, 20, 30, 45, 60, 90];

export function Options({ panel, act, games, tables, weapons }: ContestProps & ContestArms): ReactElement {
  const lengths = useLengths();
  const lobbed = weapons.filter(({ fire }) => fire !== "D");
  const weaponWords = ({ name, blast }: Gun): string =>
    blast ? `${isolated(name)} (${lengths.size(blast)} blast)` : name;
  const counts = [...new Set([...LENGTHS, panel.length ?? 1])].sort((a, b) => a - b);
  return (
    <>
      <div className="row even">
        <SelectField
          label="Rounds"
          value={panel.length ?? NONE}
          options={[
            ...counts.map((value) => ({ value, label: String(value) })),
            { value: NONE, label: "No limit" },
          ]}
          onChange={(length) => act({ type: "chooseLength", length: length === NONE ? null : length })}
        />
        <SelectField
          label="Countdown"
          value={panel.seconds ?? NONE}
          options={[
            { value: NONE, label: "None" },
            ...SECONDS.map((value) => ({ value, label: counted(value, "second") })),
          ]}
          onChange={(seconds) => act({ type: "chooseSeconds", seconds: seconds === NONE ? null : seconds })}
        />
      </div>
      <RadioField
        label="Guesses are entered"
        value={panel.entry}
        options={[
          { value: "turns", label: "In turn, masked" },
          { value: "list", label: "By the host" },
        ]}
        onChange={(entry) => act({ type: "chooseEntry", entry })}
      />
      <SourceField panel={panel} act={act} tables={tables} />
      <SelectField
        label="Game"
        value={games.findIndex(({ system, variant }) => system === panel.system && variant === panel.variant)}
        options={games.map(({ label }, value) => ({ value, label }))}
        onChange={(index) => {
          const { system = panel.system, variant } = games[index] ?? {};
          act({ type: "chooseSystem", system, variant });
        }}
      />
      <SelectField
        label="Weapon"
        value={lobbed.findIndex(({ name }) => name === panel.weapon)}
        options={[
          { value: NONE, label: "Whatever the firer has" },
          ...lobbed.map((weapon, value) => ({ value, label: weaponWords(weapon) })),
        ]}
        onChange={(index) => act({ type: "chooseWeapon", weapon: lobbed[index] ?? null })}
      />
      <UnitsField />
    </>
  );
}
