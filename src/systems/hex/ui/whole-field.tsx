import type { ReactElement } from "react";
import { NumberField } from "../../../kit/number-field";

type Props = {
  readonly label: string;
  readonly value: number;
  readonly limits: readonly [number, number];
  readonly onChange: (value: number) => void;
};

export const WholeField = ({ limits: [least, most], ...field }: Props): ReactElement => (
  <NumberField {...field} kind="whole" least={least} most={most} />
);
