import { type KeyboardEvent, type ReactElement, useId, useState } from "react";
import { TextField } from "../../../kit/fields";
import { type Hex, type HexGrid, hexLabel } from "../../../table/hexes";
import { type Nudge, nudged, readHex } from "../play/hex-choice";

type Props = {
  readonly grid: HexGrid;
  readonly hex: Hex | null;
  readonly onChange: (hex: Hex | null) => void;
};

const NUDGES: Readonly<Record<string, Nudge>> = {
  ArrowUp: "far",
  ArrowDown: "near",
  PageUp: "left",
  PageDown: "right",
};

/**
 * A hex by its label, taken as soon as it reads. Up and Down step through the rows, and Page Up and Page Down
 * through the columns. While the text names no hex there is no target, and Enter says why.
 */
export function HexPicker({ grid, hex, onChange }: Props): ReactElement {
  const shown = hex ? hexLabel(hex) : "";
  const [draft, setDraft] = useState<{ over: string; text: string; problem: string | null } | null>(null);
  const live = draft?.over === shown ? draft : null;
  const hintId = useId();
  const type = (text: string): void => {
    const reading = readHex(grid, text);
    setDraft({ over: reading.ok ? hexLabel(reading.value) : "", text, problem: null });
    onChange(reading.ok ? reading.value : null);
  };
  const finish = (): boolean => {
    const reading = live && readHex(grid, live.text);
    setDraft(live && reading && !reading.ok ? { ...live, problem: reading.problem } : null);
    return reading?.ok !== false;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const nudge = NUDGES[event.key];
    if (event.key === "Enter" && !finish()) event.preventDefault();
    if (!nudge || !hex) return;
    event.preventDefault();
    setDraft(null);
    onChange(nudged(grid, hex, nudge));
  };
  return (
    <fieldset className="field hex-picker" aria-describedby={hintId} onKeyDown={onKeyDown} onBlur={finish}>
      <TextField
        label="Hex"
        placeholder="F7"
        value={live?.text ?? shown}
        problem={live?.problem}
        onChange={type}
      />
      <span id={hintId} className="unseen">
        Up and Down change the row. Page Up and Page Down change the column.
      </span>
    </fieldset>
  );
}
