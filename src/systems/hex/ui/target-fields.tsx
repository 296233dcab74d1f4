import type { ReactElement } from "react";
import { SelectField } from "../../../kit/fields";
import type { PanelProps } from "../../loaded-system";
import type { TargetPanel } from "../play/panel";
import type { HexAction } from "../play/state";
import { HexPicker } from "./hex-picker";

type Props = PanelProps<HexAction, TargetPanel>;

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
