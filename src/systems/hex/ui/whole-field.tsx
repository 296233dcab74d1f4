import type { ReactElement } from "react";
import { DraftField } from "../../../kit/fields";

type WholeProps = {
  readonly label: string;
  readonly value: number;
  readonly limits: readonly [number, number];
  readonly onChange: (value: number) => void;
};

export function WholeField({ label, value, limits: [least, most], onChange }: WholeProps): ReactElement {
  const commit = (text: string): string | null => {
    const typed = text.trim().replace("−", "-");
    const number = /^[+-]?\d+$/.test(typed) ? Number(typed) + 0 : Number.NaN;
    if (!(number >= least && number <= most)) return `Type a whole number from ${least} to ${most}.`;
    onChange(number);
    return null;
  };
  return (
    <DraftField
      label={label}
      inputMode={least < 0 ? "text" : "numeric"}
      value={String(value)}
      onCommit={commit}
    />
  );
}
