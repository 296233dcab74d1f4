import type { ReactElement } from "react";
import type { Lengths } from "../table/lengths";
import { DraftField } from "./fields";
import { useLengths } from "./lengths";

type Props = {
  readonly label: string;
  readonly value: number;
  /** A length is given and taken in inches, and shown and typed in the player's unit. */
  readonly kind?: "inches" | "whole" | "number";
  readonly least?: number;
  readonly most?: number;
  /** The most that are shown. Any number of them can be typed. */
  readonly decimals?: number;
  readonly onChange: (value: number) => void;
};

function numberIn(text: string, kind: Props["kind"], lengths: Lengths): number | string {
  const plain = text.trim().replace("−", "-");
  if (kind === "inches") {
    const length = lengths.read(plain.replace(/^-/, ""));
    if (length.ok) return plain.startsWith("-") ? -length.inches : length.inches;
    if (length.refusal === "zero") return 0;
    // These fields stand four abreast, with no room for a list of examples.
    return length.refusal === "unreadable" ? "Type a length." : lengths.refusal(length.refusal);
  }
  const bare = plain.replace(/\s*(mm|°)$/i, "");
  if (/^-?\d+$/.test(bare)) return Number(bare);
  if (kind === "whole") return "Type a whole number.";
  return /^-?\d*(\.\d+|,\d\d?)$/.test(bare) ? Number(bare.replace(",", ".")) : "Type a number.";
}

/** A number that counts once the player leaves the field or presses Enter. */
export function NumberField({
  label,
  value,
  kind = "inches",
  least = -Infinity,
  most = Infinity,
  decimals = 3,
  onChange,
}: Props): ReactElement {
  const lengths = useLengths();
  const shown = (number: number): string =>
    String(Number((number * (kind === "inches" ? lengths.perInch : 1)).toFixed(decimals)));
  const commit = (text: string): string | null => {
    const typed = numberIn(text, kind, lengths);
    if (typeof typed === "string") return typed;
    // A limit that is typed as it is printed is the limit.
    const number = [least, most].find((limit) => shown(limit) === shown(typed)) ?? typed;
    if (number < least || number > most) return `It must be from ${shown(least)} to ${shown(most)}.`;
    onChange(number);
    return null;
  };
  return (
    <DraftField
      label={label}
      inputMode={kind === "whole" && least >= 0 ? "numeric" : "text"}
      value={shown(value)}
      onCommit={commit}
    />
  );
}
