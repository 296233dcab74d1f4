import type { ReactElement } from "react";
import { optionsOf, SelectField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import type { Lengths } from "../../../../table/lengths";
import { SCALES, type Scale } from "../../../../table/scale";
import { MATS, type Mat, TILE_INCHES } from "../../../../table/table";
import type { Act } from "./place-fields";

const matNames = (lengths: Lengths): Record<Mat, string> => ({
  grass: "Grass",
  desert: "Desert",
  snow: "Snow",
  tiles: `${lengths.name === "inches" ? "2 ft" : lengths.distance(TILE_INCHES, 0)} tiles`,
});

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
      options={optionsOf(MATS, matNames(useLengths()))}
      onChange={(mat) => act({ type: "setMat", mat })}
    />
  </div>
);
