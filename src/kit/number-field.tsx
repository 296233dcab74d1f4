import type { ReactElement } from "react";
import { parseLength } from "../table/length";
import { LENGTH_REFUSALS } from "../table/length-wording";
import { DraftField } from "./fields";

type Props = {
  readonly label: string;
  readonly value: number;
  /** A length in inches may be typed in any unit, as a guess may. */
  readonly kind?: "inches" | "whole" | "number";
  readonly least?: number;
  readonly most?: number;
  readonly onChange: (value: number) => void;
};

function numberIn(text: string, kind: Props["kind"]): number | string {
  const plain = text
    .trim()
    .replace("−", "-")
    .replace(kind === "inches" ? "" : /\s*(mm|°)$/i, "");
  if (/^-?\d+$/.test(plain)) return Number(plain);
  if (kind === "whole") return "Type a whole number.";
  if (/^-?\d*(\.\d+|,\d\d?)$/.test(plain)) return Number(plain.replace(",", "."));
  if (kind === "number") return "Type a number.";
  const length = parseLength(text);
  if (length.ok) return length.inches;
  if (length.refusal === "zero") return 0;
  // These fields stand four abreast, with no room for a list of examples.
  return length.refusal === "unreadable" ? "Type a length." : LENGTH_REFUSALS[length.refusal];
}

/** A number that counts once the player leaves the field or presses Enter. */
export function NumberField({
  label,
  value,
  kind = "inches",
  least = -Infinity,
  most = Infinity,
  onChange,
}: Props): ReactElement {
  const commit = (text: string): string | null => {
    const number = numberIn(text, kind);
    if (typeof number === "string") return number;
    if (number < least || number > most) return `It must be from ${least} to ${most.toLocaleString("en")}.`;
    onChange(number);
    return null;
  };
  return (
    <DraftField
      label={label}
      inputMode={kind === "whole" ? "numeric" : "decimal"}
      value={String(Number(value.toFixed(3)))}
      onCommit={commit}
    />
  );
}
