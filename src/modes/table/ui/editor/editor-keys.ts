import { nudgeOf } from "../../../../kit/page-keys";
import type { Lengths } from "../../../../table/lengths";
import type { EditorPanel } from "../../play/editor/present";
import type { EditorAction } from "../../play/editor/state";

const TURN_DEGREES = 15;

export function actionOfKey(
  event: KeyboardEvent,
  { selected, tool, unitNames, pieceNames }: EditorPanel,
  lengths: Lengths,
): EditorAction | null {
  const key = event.key.toLowerCase();
  const hasSelection = selected !== null;
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return { type: event.shiftKey ? "redo" : "undo" };
    if (key === "y") return { type: "redo" };
    if (key === "a")
      return {
        type: "select",
        choice: { kind: "several", units: [...unitNames.keys()], pieces: [...pieceNames.keys()] },
      };
    return key === "d" && hasSelection ? { type: "duplicate" } : null;
  }
  if (key === "escape" && tool) return { type: "chooseTool", tool: null };
  if (!hasSelection || event.target instanceof HTMLSelectElement) return null;
  // In the selection's own form these keys are a slip, and held down they would go on from a model to its unit.
  const isInForm = event.target instanceof Element && event.target.closest(".selection-form");
  if (key === "delete" || key === "backspace") return isInForm || event.repeat ? null : { type: "delete" };
  if (key === "escape") return { type: "select", choice: null };
  if (key === "r") return { type: "turn", degrees: event.shiftKey ? -TURN_DEGREES : TURN_DEGREES };
  const by = nudgeOf(event, lengths);
  return by && { type: "nudge", by };
}
