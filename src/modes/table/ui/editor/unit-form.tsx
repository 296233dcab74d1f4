import type { ReactElement, ReactNode } from "react";
import { RadioField, SelectField } from "../../../../kit/fields";
import { NameField } from "../../../../kit/name-field";
import { NumberField } from "../../../../kit/number-field";
import { FIGURE_NAMES, FIGURES } from "../../../../table/figures";
import type { Formation } from "../../../../table/formation";
import type { SelectedUnit } from "../../play/editor/present";
import type { UnitChange } from "../../play/editor/state";
import { BaseFields } from "./base-fields";
import { type Act, LengthField } from "./place-fields";

type Props = Act & {
  readonly selected: SelectedUnit;
  /** The rule system's form for what it adds to the unit. */
  readonly unitFacts: ReactNode;
};

function FormationFields({ formation, act }: Act & { readonly formation: Formation }): ReactElement {
  const { kind, count, files, gap } = formation;
  const ranks = Math.ceil(count / files);
  const form = (change: Partial<Formation>): void => act({ type: "form", formation: change });
  return (
    <>
      <RadioField<Formation["kind"]>
        label="Formation"
        hideLabel
        value={kind}
        options={[
          { value: "ranks", label: "Ranks and files" },
          { value: "line", label: "Line" },
          { value: "skirmish", label: "Skirmish" },
        ]}
        onChange={(kind) => form({ kind })}
      />
      <div className="fields formation">
        {kind === "ranks" && (
          <>
            <NumberField
              label="Ranks"
              kind="whole"
              value={ranks}
              onChange={(to) => form({ count: to * files })}
            />
            <NumberField
              label="Files"
              kind="whole"
              value={files}
              onChange={(to) => form({ files: to, count: to * ranks })}
            />
          </>
        )}
        <NumberField label="Models" kind="whole" value={count} onChange={(count) => form({ count })} />
        <LengthField label="Gap" decimals={3} value={gap} onChange={(gap) => form({ gap })} />
      </div>
    </>
  );
}

export function UnitForm({ selected, unitFacts, act }: Props): ReactElement {
  const { unit, model, formation, figure, base } = selected;
  const set = (facts: UnitChange): void => act({ type: "setUnit", facts });
  return (
    <>
      <div className="fields wide-first">
        <NameField label="Name" value={unit.name} onChange={(name) => set({ name })} />
        <SelectField
          label="Side"
          value={unit.side}
          options={[
            { value: "blue", label: "Blue" },
            { value: "red", label: "Red" },
          ]}
          onChange={(side) => set({ side })}
        />
      </div>
      {model === null ? (
        <FormationFields formation={formation} act={act} />
      ) : (
        <p className="hint">The figure, base and place below are those of model {model + 1} alone.</p>
      )}
      <div className="figure-and-base">
        <SelectField
          label="Figure"
          value={figure}
          options={FIGURE_NAMES.map((value) => ({ value, label: FIGURES[value].label }))}
          onChange={(figure) => act({ type: "setFigure", figure })}
        />
        <BaseFields base={base} onChange={(base) => act({ type: "setBase", base })} />
      </div>
      {unitFacts}
    </>
  );
}
