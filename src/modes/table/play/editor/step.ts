import { NO_HISTORY, redone, remembering, undone } from "../../../../activity/history";
import type { SceneEvent, Subject } from "../../../../activity/stage";
import { sameData, withChanges } from "../../../../table/changes";
import { firstFreeId, places } from "../../../../table/succession";
import type { Table } from "../../../../table/table";
import { edited, selected } from "./edits";
import { editOfDrag } from "./handles";
import { type Choice, type EditorAction, type EditorState, isRefusal, type Moment } from "./state";

export const init = (table: Table): EditorState => ({
  table,
  selection: null,
  history: NO_HISTORY,
  grabbed: null,
  refusal: null,
});

const momentOf = ({ table, selection }: Moment): Moment => ({ table, selection });

/** An id stays spent when its owner goes, by Undo too, or a game would take a newcomer for a casualty. */
function showing(state: EditorState, { table, selection }: Moment): EditorState {
  const freeId = firstFreeId(state.table);
  const next = freeId > firstFreeId(table) ? { ...table, freeId } : table;
  return { ...state, table: sameData(state.table, next) ? state.table : next, selection, refusal: null };
}

/** An edit that changed nothing leaves no step to undo. */
const recorded = (state: EditorState, before: Moment): EditorState =>
  sameData(before.table, state.table) ? state : { ...state, history: remembering(state.history, before) };

/** The moment as it would be with a change that was made elsewhere. */
function adopted(moment: Moment, from: Table, to: Table): Moment {
  const table = withChanges(from, to, moment.table);
  const { selection } = moment;
  if (!selection) return { table, selection };
  const list = selection.kind === "unit" ? "units" : "terrain";
  const index = places(moment.table[list], table[list])[selection.index] ?? -1;
  const model = selection.kind === "unit" ? (selection.model ?? undefined) : undefined;
  return {
    table,
    selection: selected(
      table,
      selection.kind === "unit" ? { kind: "unit", index, model } : { kind: "piece", index },
    ),
  };
}

/** A second click on a unit picks out one model, as does Shift. A drag keeps to what is already selected. */
function choiceOf(
  { selection }: EditorState,
  subject: Subject,
  shift: boolean,
  drag: boolean,
): Choice | null {
  if (subject.kind === "piece") return subject;
  if (subject.kind !== "model") return null;
  const { unit: index, model } = subject.model;
  const inUnit = selection?.kind === "unit" && selection.index === index;
  const onModel = inUnit && selection.model === model;
  const single = shift || (drag ? onModel : inUnit && !onModel);
  return single ? { kind: "unit", index, model } : { kind: "unit", index };
}

const choose = (state: EditorState, choice: Choice | null): EditorState => ({
  ...state,
  selection: selected(state.table, choice),
  refusal: null,
});

function dragged(state: EditorState, drag: Extract<SceneEvent, { type: "drag" }>): EditorState {
  const { subject, phase, shift } = drag;
  if (phase === "start") {
    const holding = subject.kind === "handle" ? state : choose(state, choiceOf(state, subject, shift, true));
    return { ...holding, grabbed: momentOf(holding) };
  }
  const { grabbed } = state;
  if (!grabbed) return state;
  if (phase === "cancel") return { ...showing(state, grabbed), grabbed: null };
  const edit = editOfDrag(grabbed, drag);
  const result = edit ? edited(grabbed, edit) : grabbed;
  const moved = isRefusal(result) ? { ...state, refusal: result } : showing(state, result);
  return phase === "end" ? released(moved) : moved;
}

/** Only the end of a drag enters the history. */
const released = (state: EditorState): EditorState =>
  state.grabbed ? { ...recorded(state, state.grabbed), grabbed: null } : state;

export function step(current: EditorState, action: EditorAction): EditorState {
  if (action.type === "cueDone") return current;
  if (action.type === "drag" && action.phase !== "start") return dragged(current, action);
  const state = released(current);
  const moment = momentOf(state);
  switch (action.type) {
    case "drag":
      return dragged(state, action);
    case "pick":
      if (action.subject.kind === "handle") return state;
      return choose(state, choiceOf(state, action.subject, action.shift, false));
    case "select":
      return choose(state, action.choice);
    case "undo":
    case "redo": {
      const back = (action.type === "undo" ? undone : redone)(state.history, moment);
      return back ? { ...showing(state, back.moment), history: back.history } : state;
    }
    case "adopt": {
      const adopt = (each: Moment): Moment => adopted(each, state.table, action.table);
      const history = { past: state.history.past.map(adopt), future: state.history.future.map(adopt) };
      return { ...state, selection: adopt(moment).selection, table: action.table, history };
    }
    default: {
      const result = edited(moment, action);
      return isRefusal(result) ? { ...state, refusal: result } : recorded(showing(state, result), moment);
    }
  }
}
