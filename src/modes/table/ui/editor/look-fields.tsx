import type { ReactElement } from "react";
import { SelectField } from "../../../../kit/fields";
import { SCALES, type Scale } from "../../../../table/scale";
import { MATS, type Mat } from "../../../../table/table";
import type { Act } from "./place-fields";

const MAT_NAMES: Readonly<Record<Mat, string>> = {
  grass: "Grass",
  desert: "Desert",
  snow: "Snow",
  tiles: "2 ft tiles",
};

type Props = Act & { readonly scale: Scale; readonly mat: Mat };

export const LookFields = ({ scale, mat, act }: Props): ReactElement => (
  <div className="fields">
    <SelectField
      label="Scale"
      value={scale}
      options={SCALES.map((value) => ({ value, label: `${value} mm` }))}
      onChange={(scale) => act({ type: "setScale", scale })}
    />
    <SelectField
      label="Mat"
      value={mat}
      options={MATS.map((value) => ({ value, label: MAT_NAMES[value] }))}
      onChange={(mat) => act({ type: "setMat", mat })}
    />
  </div>
);
