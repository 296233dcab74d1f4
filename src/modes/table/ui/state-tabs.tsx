import type { KeyboardEvent, ReactElement } from "react";

export type TableState = "Fire" | "Edit" | "Preview";

type Props = {
  readonly states: readonly TableState[];
  readonly value: TableState;
  readonly onChange: (state: TableState) => void;
};

export function StateTabs({ states, value, onChange }: Props): ReactElement {
  const onKeyDown = (event: KeyboardEvent<HTMLElement>, from: number): void => {
    const last = states.length - 1;
    const moves: Record<string, number> = {
      ArrowLeft: from + last,
      ArrowRight: from + 1,
      Home: 0,
      End: last,
    };
    const to = (moves[event.key] ?? Number.NaN) % states.length;
    const state = states[to];
    if (!state) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[to]?.focus();
    onChange(state);
  };
  return (
    <div className="state-tabs" role="tablist" aria-label="Table mode">
      {states.map((state, index) => (
        <button
          key={state}
          type="button"
          role="tab"
          aria-selected={state === value}
          onClick={() => onChange(state)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {state}
        </button>
      ))}
    </div>
  );
}
