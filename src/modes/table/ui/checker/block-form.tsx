import type { ReactElement } from "react";
import { optionsOf, SelectField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { NumberField } from "../../../../kit/number-field";
import { UnitsField } from "../../../../kit/units-field";
import { BASE_SHAPES, BLOCK_LIMITS, baseOf, depthOf } from "../../formats/checker-address";
import type { Block } from "../../play/checker/worst-case";

const SHAPES = optionsOf(BASE_SHAPES, { rectangle: "Square", round: "Round", oval: "Oval" });

type Props = { readonly block: Block; readonly onChange: (change: Partial<Block>) => void };

export function BlockForm({ block, onChange }: Props): ReactElement {
  const { base } = block;
  const [width, depth] = [base.width, depthOf(base)];
  const unit = useLengths().name === "inches" ? "in" : "cm";
  const count = (label: string, key: "files" | "ranks"): ReactElement => (
    <NumberField
      label={label}
      kind="whole"
      value={block[key]}
      {...BLOCK_LIMITS[key]}
      onChange={(to) => onChange({ [key]: to })}
    />
  );
  return (
    <div className="block-form">
      {count("Files", "files")}
      {count("Ranks", "ranks")}
      <SelectField
        label="Base"
        value={base.shape}
        options={SHAPES}
        onChange={(shape) => onChange({ base: baseOf(shape, width, depth) })}
      />
      <NumberField
        label="Width, mm"
        kind="number"
        value={width}
        {...BLOCK_LIMITS.width}
        // A square stays a square until it is given a depth of its own.
        onChange={(to) => onChange({ base: baseOf(base.shape, to, depth === width ? to : depth) })}
      />
      {base.shape !== "round" && (
        <NumberField
          label="Depth, mm"
          kind="number"
          value={depth}
          {...BLOCK_LIMITS.depth}
          onChange={(to) => onChange({ base: baseOf(base.shape, width, to) })}
        />
      )}
      <NumberField
        label={`Gap, ${unit}`}
        value={block.gap}
        {...BLOCK_LIMITS.gap}
        onChange={(gap) => onChange({ gap })}
      />
      <NumberField
        label={`Template, ${unit}`}
        value={block.diameter}
        {...BLOCK_LIMITS.template}
        onChange={(diameter) => onChange({ diameter })}
      />
      <UnitsField />
    </div>
  );
}
