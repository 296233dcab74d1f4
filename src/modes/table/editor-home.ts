import { rememberLast } from "../../activity/remember";
import type { OpenTable } from "../../library/tables/table-store";
import { type Home, inMemory } from "../../platform/home";
import { withChanges } from "../../table/changes";
import type { EditorState } from "./play/editor/state";
import { init, step } from "./play/editor/step";

/** The editor's table is the saved one, except during a drag. Its history lasts while the table is open. */
export const editorOf = rememberLast((open: OpenTable): Home<EditorState> => {
  const memory = inMemory(init(open.get().table));
  const change: Home<EditorState>["change"] = (edit) => {
    const before = memory.get();
    const after = edit(before);
    const from = (before.grabbed ?? before).table;
    memory.change(() => after);
    if (!after.grabbed && after.table !== from)
      open.change((saved) => ({
        ...saved,
        table: saved.table === from ? after.table : withChanges(from, after.table, saved.table),
      }));
    follow();
  };
  const follow = (): void => {
    const { table } = open.get();
    memory.change((state) =>
      state.grabbed || state.table === table ? state : step(state, { type: "adopt", table }),
    );
  };
  open.subscribe(follow);
  return { ...memory, change };
});
