import { type ReactElement, useState } from "react";
import { TextField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";

type Props = {
  readonly inches: number;
  /** With the inches, or else with why the text does not read. */
  readonly onChange: (shortBy: number | string) => void;
};

/** A cannon's second field. Enter fires from it, as from the guess. */
export default function CallShort({ inches, onChange }: Props): ReactElement {
  const lengths = useLengths();
  const [text, setText] = useState(lengths.figure(inches));
  const type = (typed: string): void => {
    const length = lengths.read(typed);
    setText(typed);
    if (length.ok) onChange(length.inches);
    else
      onChange(
        length.refusal === "zero"
          ? 0
          : `Say how far short to call it, such as ${lengths.figure(inches)} or 0.`,
      );
  };
  return (
    <TextField
      label="Call it short by"
      className="call-short"
      inputMode="text"
      value={text}
      onChange={type}
    />
  );
}
