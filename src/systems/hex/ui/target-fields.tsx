import type { ReactElement } from "react";
import { type Option, SelectField } from "../../../kit/fields";
import type { Hex, HexGrid } from "../../../table/hexes";
import { HexPicker } from "./hex-picker";

type Props = {
  readonly panel: {
    readonly target: number | null;
    readonly targets: readonly Option<number>[];
    /** null under the house rule, which hides the hexes. */
    readonly map: { readonly grid: HexGrid; readonly hex: Hex | null; readonly note: string } | null;
  };
  readonly act: (
    action:
      | { readonly type: "chooseTarget"; readonly unit: number }
      | { readonly type: "chooseHex"; readonly hex: Hex },
  ) => void;
};

/** A target, by its unit or by its hex. */
export const TargetFields = ({ panel: { target, targets, map }, act }: Props): ReactElement => (
  <div className="hex-pair">
    <SelectField
      label="Target"
      placeholder={map?.hex ? "An empty hex" : undefined}
      value={target}
      options={targets}
      onChange={(unit) => act({ type: "chooseTarget", unit })}
    />
    {map && <HexPicker grid={map.grid} hex={map.hex} onChange={(hex) => act({ type: "chooseHex", hex })} />}
    {map && <p className="hint">{map.note}</p>}
  </div>
);
