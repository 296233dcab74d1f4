import type { ReactElement, ReactNode } from "react";
import { ActionBar } from "../../../../kit/action-bar";
import { Disclosure } from "../../../../kit/disclosure";
import { RadioField } from "../../../../kit/fields";
import { useLengths } from "../../../../kit/lengths";
import { Alert } from "../../../../kit/messages";
import { usePageKeys } from "../../../../kit/page-keys";
import { PrimaryButton } from "../../../../kit/primary-button";
import type { EditorPanel } from "../../play/editor/present";
import type { Snap, Tool } from "../../play/editor/state";
import { actionOfKey } from "./editor-keys";
import { ExactFigures } from "./exact-figures";
import { handName, Palette } from "./palette";
import { PieceForm } from "./piece-form";
import type { Act } from "./place-fields";
import { Checklist, SelectionChooser } from "./selection-chooser";
import { TableForm } from "./table-form";
import { UnitForm } from "./unit-form";
import "./editor.css";

type Props = Act & {
  readonly panel: EditorPanel;
  readonly unitFacts: ReactNode;
  /** What the selected piece is under the table's rules. */
  readonly pieceNote: string;
  readonly onDone: () => void;
};

const TOOLS: readonly (readonly [Tool, string])[] = [
  ["units", "Add unit"],
  ["terrain", "Add terrain"],
  ["box", "Select several"],
];

/** Over the table: what the next press on it will do. */
export function ToolTip({ panel: { tool, hand } }: Pick<Props, "panel">): ReactElement | null {
  if (hand) return <p className="tool-tip">{handName(hand)}: pick a spot for each one</p>;
  return tool === "box" ? <p className="tool-tip">Drag a box, or pick things one by one</p> : null;
}

export function EditorPanelView({ panel, act, unitFacts, pieceNote, onDone }: Props): ReactElement {
  const { selected, tool, hand } = panel;
  const lengths = useLengths();
  usePageKeys((event) => {
    const action = actionOfKey(event, panel, lengths);
    if (action) act(action);
    return action !== null;
  });
  const key = selected?.kind === "several" ? "several" : `${selected?.kind} ${selected?.index}`;
  return (
    <>
      <div className="row table-buttons tools">
        {TOOLS.map(([each, name]) => (
          <button
            key={each}
            type="button"
            aria-pressed={tool === each}
            onClick={({ detail: clicks }) =>
              clicks < 2 && act({ type: "chooseTool", tool: tool === each ? null : each })
            }
          >
            {name}
          </button>
        ))}
      </div>
      {(tool === "units" || tool === "terrain") && (
        <Palette of={tool} hand={hand} side={panel.side} act={act} />
      )}
      {hand && (
        <button type="button" onClick={() => act(hand)}>
          Set down on clear ground
        </button>
      )}
      <RadioField<Snap>
        label="Snapping"
        hideLabel
        value={panel.snap}
        options={[
          { value: "off", label: "No snap" },
          { value: "nudge", label: `Snap to ${lengths.size(lengths.nudge)}` },
          { value: "tapeMark", label: `${lengths.size(lengths.tapeMark)} grid` },
        ]}
        onChange={(snap) => act({ type: "chooseSnap", snap })}
      />
      <SelectionChooser panel={panel} act={act} />
      {(tool === "box" || selected?.kind === "several") && <Checklist panel={panel} act={act} />}
      {tool !== "box" && (
        <div className="selection-form stack">
          {selected?.kind === "unit" && (
            <UnitForm key={key} selected={selected} unitFacts={unitFacts} act={act} />
          )}
          {selected?.kind === "piece" && (
            <PieceForm key={key} piece={selected.piece} note={pieceNote} act={act} />
          )}
          {!selected && <TableForm {...panel} act={act} />}
          <Disclosure title="Exact figures">
            <ExactFigures key={key} panel={panel} act={act} />
          </Disclosure>
        </div>
      )}
      <ActionBar>
        <Alert>{panel.refusal}</Alert>
        <div className="history">
          <button type="button" aria-disabled={!panel.canUndo} onClick={() => act({ type: "undo" })}>
            Undo
          </button>
          <button type="button" aria-disabled={!panel.canRedo} onClick={() => act({ type: "redo" })}>
            Redo
          </button>
          <PrimaryButton takesFocus={false} onClick={onDone}>
            Done
          </PrimaryButton>
        </div>
      </ActionBar>
    </>
  );
}
