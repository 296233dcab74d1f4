import type { ReactElement } from "react";
import { documentOf } from "../platform/document";
import { optionsOf, RadioField } from "./fields";
import { UNITS, useLengths } from "./lengths";

const OPTIONS = optionsOf(["inches", "centimetres"], { inches: "Inches", centimetres: "Centimetres" });

/** The one setting, wherever it is offered. */
export const UnitsField = (): ReactElement => (
  <RadioField
    label="Units"
    value={useLengths().name}
    options={OPTIONS}
    onChange={(name) => documentOf(UNITS).change(() => ({ name }))}
  />
);
