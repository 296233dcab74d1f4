import type { ReactElement } from "react";
import { SelectField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { NameField } from "../../../../kit/name-field";
import { UnitsField } from "../../../../kit/units-field";
import type { Lengths } from "../../../../table/lengths";
import type { TableSize } from "../../../../table/table";
import type { EditorPanel } from "../../play/editor/present";
import { LookFields } from "./look-fields";
import { type Act, LengthField } from "./place-fields";

const COMMON_SIZES: readonly TableSize[] = [
  { width: 24, depth: 24 },
  { width: 36, depth: 36 },
  { width: 44, depth: 30 },
  { width: 48, depth: 48 },
  { width: 60, depth: 44 },
  { width: 72, depth: 48 },
  { width: 96, depth: 48 },
  { width: 96, depth: 72 },
  { width: 144, depth: 72 },
];

function sizeWords({ width, depth }: TableSize, lengths: Lengths): string {
  const inFeet = width % 12 === 0 && depth % 12 === 0;
  return `${lengths.size(width)} × ${lengths.size(depth)}${inFeet ? ` (${width / 12} × ${depth / 12} feet)` : ""}`;
}

type Props = Act & Pick<EditorPanel, "name" | "size" | "scale" | "mat">;

export function TableForm({ name, size, scale, mat, act }: Props): ReactElement {
  const lengths = useLengths();
  const resize = (change?: Partial<TableSize>): void =>
    act({ type: "resizeTable", size: { ...size, ...change } });
  const common = COMMON_SIZES.findIndex(({ width, depth }) => width === size.width && depth === size.depth);
  return (
    <>
      <NameField label="Table name" value={name} onChange={(name) => act({ type: "renameTable", name })} />
      <SelectField
        label="Table size"
        placeholder="Your own size"
        value={common < 0 ? null : common}
        options={COMMON_SIZES.map((each, value) => ({ value, label: sizeWords(each, lengths) }))}
        onChange={(index) => resize(COMMON_SIZES[index])}
      />
      <div className="fields">
        <LengthField label="Width" value={size.width} onChange={(width) => resize({ width })} />
        <LengthField label="Depth" value={size.depth} onChange={(depth) => resize({ depth })} />
      </div>
      <LookFields scale={scale} mat={mat} act={act} />
      <UnitsField />
      <p className="hint">
        Drag a unit or a piece to move it, and its grips to turn or resize it. Pick a selected unit again for
        one model. Every change is saved.
      </p>
    </>
  );
}
