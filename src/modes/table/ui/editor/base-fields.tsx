import { type ReactElement, useState } from "react";
import { SelectField } from "../../../../kit/fields";
import { NumberField } from "../../../../kit/number-field";
import { type Base, describeBase } from "../../../../table/base";

const oblong = (shape: "rectangle" | "oval", sizes: readonly (readonly [number, number])[]): Base[] =>
  sizes.map(([width, depth]) => ({ shape, width, depth }));

const COMMON_BASES: readonly Base[] = [
  ...[20, 25, 28.5, 30, 32, 40, 50, 60, 80, 100].map((width): Base => ({ shape: "round", width })),
  ...oblong("rectangle", [
    [20, 20],
    [25, 25],
    [30, 30],
    [40, 40],
    [50, 50],
    [25, 50],
    [30, 60],
    [40, 20],
    [45, 90],
    [50, 75],
    [50, 100],
    [60, 100],
  ]),
  ...oblong("oval", [
    [35, 60],
    [42, 75],
    [52, 90],
    [70, 105],
    [92, 120],
  ]),
];

const OTHER = "Any other size";

type Props = { readonly base: Base; readonly onChange: (base: Base) => void };

export function BaseFields({ base, onChange }: Props): ReactElement {
  const [wantsOther, setWantsOther] = useState(false);
  const names = COMMON_BASES.map(describeBase);
  const isOther = wantsOther || !names.includes(describeBase(base));
  const { shape, width } = base;
  const depth = base.shape === "round" ? width : base.depth;
  const set = (change: Partial<{ shape: Base["shape"]; width: number; depth: number }>): void => {
    const next = { shape, width, depth, ...change };
    setWantsOther(true);
    onChange(next.shape === "round" ? { shape: "round", width: next.width } : { ...next, shape: next.shape });
  };
  const choose = (name: string): void => {
    const common = COMMON_BASES[names.indexOf(name)];
    setWantsOther(!common);
    if (common) onChange(common);
  };
  return (
    <>
      <SelectField
        label="Base"
        value={isOther ? OTHER : describeBase(base)}
        options={[...names, OTHER].map((name) => ({ value: name, label: name }))}
        onChange={choose}
      />
      {isOther && (
        <div className="fields whole-line">
          <SelectField<Base["shape"]>
            label="Shape"
            value={shape}
            options={[
              { value: "round", label: "Round" },
              { value: "rectangle", label: "Rectangle" },
              { value: "oval", label: "Oval" },
            ]}
            onChange={(shape) => set({ shape })}
          />
          <NumberField label="Width, mm" kind="number" value={width} onChange={(width) => set({ width })} />
          {shape !== "round" && (
            <NumberField label="Depth, mm" kind="number" value={depth} onChange={(depth) => set({ depth })} />
          )}
        </div>
      )}
    </>
  );
}
