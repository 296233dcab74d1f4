import type { ReactElement } from "react";
import { SelectField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { NameField } from "../../../../kit/name-field";
import { UnitsField } from "../../../../kit/units-field";
import type { Lengths } from "../../../../table/lengths";
import type { TableSize } from "../../../../table/table";
import type { EditorPanel } from "../../play/editor/present";
import { LookFields } from "./look-fields";
import type { Act } from "./place-fields";

/** In each unit's own figures. They follow its usual tables. */
const OTHER_SIZES: Readonly<Record<Lengths["name"], readonly (readonly [number, number])[]>> = {
  inches: [
    [24, 24],
    [36, 36],
    [60, 44],
    [96, 48],
    [96, 72],
    [144, 72],
  ],
  centimetres: [
    [60, 60],
    [90, 90],
    [150, 120],
    [240, 120],
    [240, 180],
    [360, 180],
  ],
};

const sizesIn = ({ name, tables, perInch }: Lengths): TableSize[] => [
  ...tables,
  ...OTHER_SIZES[name].map(([width, depth]) => ({ width: width / perInch, depth: depth / perInch })),
];

function sizeWords({ width, depth }: TableSize, lengths: Lengths): string {
  const inFeet = lengths.name === "inches" && width % 12 === 0 && depth % 12 === 0;
  return `${lengths.size(width)} × ${lengths.size(depth)}${inFeet ? ` (${width / 12} × ${depth / 12} feet)` : ""}`;
}

type Props = Act & Pick<EditorPanel, "name" | "size" | "scale" | "mat">;

export function TableForm({ name, size, scale, mat, act }: Props): ReactElement {
  const lengths = useLengths();
  const sizes = sizesIn(lengths);
  const common = sizes.findIndex((each) => sizeWords(each, lengths) === sizeWords(size, lengths));
  return (
    <>
      <NameField label="Table name" value={name} onChange={(name) => act({ type: "renameTable", name })} />
      <SelectField
        label="Table size"
        placeholder={sizeWords(size, lengths)}
        value={common < 0 ? null : common}
        options={sizes.map((each, value) => ({ value, label: sizeWords(each, lengths) }))}
        onChange={(index) => act({ type: "resizeTable", size: sizes[index] ?? size })}
      />
      <LookFields scale={scale} mat={mat} act={act} />
      <UnitsField />
      <p className="hint">
        Drag a unit or a piece to move it, and its grips to turn or resize it. Pick a selected unit again for
        one model. Every change is saved.
      </p>
    </>
  );
}
