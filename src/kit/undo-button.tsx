import type { ReactElement } from "react";

type Props = { readonly name?: string; readonly undoable: readonly string[]; readonly onUndo: () => void };

/** `undoable` says what each step did, the latest last. */
export const UndoButton = ({ name = "Undo", undoable, onUndo }: Props): ReactElement | null =>
  undoable.length === 0 ? null : (
    <button type="button" title={undoable.at(-1)} data-once onClick={onUndo}>
      {name}
    </button>
  );
