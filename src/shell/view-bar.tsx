import { type ReactElement, useState } from "react";
import type { NamedView } from "../activity/stage";
import "./view-bar.css";

type Props = {
  readonly presets: readonly NamedView[];
  readonly onChoose: (preset: NamedView) => void;
  readonly isCounting: boolean;
  readonly leaning: boolean;
  readonly onLean: () => void;
};

/** Lean in, and the camera's presets. Over a small table the presets fold behind one button. */
export function ViewBar({ presets, onChoose, isCounting, leaning, onLean }: Props): ReactElement | null {
  const [unfolded, setUnfolded] = useState(false);
  if (presets.length === 0) return null;
  return (
    <nav className="row view-bar" aria-label="Camera">
      <button
        type="button"
        aria-pressed={leaning}
        onMouseDown={(event) => event.preventDefault()}
        onClick={onLean}
      >
        Lean in
      </button>
      <button
        type="button"
        className="view-toggle"
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        Views
      </button>
      {presets.map((preset) => (
        <button
          key={preset.name}
          type="button"
          className={preset.counts && "counting"}
          aria-pressed={preset.counts ? isCounting : undefined}
          // The focus stays in the panel, so that Enter still takes the next action.
          onMouseDown={(event) => event.preventDefault()}
          onClick={({ detail: clicks }) => {
            onChoose(preset);
            if (clicks > 0) setUnfolded(false);
          }}
        >
          {preset.name}
        </button>
      ))}
    </nav>
  );
}
