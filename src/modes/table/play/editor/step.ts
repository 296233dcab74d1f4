import type { SceneEvent, Subject } from "../../../../activity/stage";
import type { Table } from "../../../../table/table";
import { edited, selected } from "./edits";
import { editOfDrag } from "./handles";
import {
  type Choice,
  type Draft,
  type EditorAction,
  type EditorState,
  isRefusal,
  type Layout,
} from "./state";

export const init = (table: Table): EditorState => ({
  table,
  selection: null,
  past: [],
  future: [],
  grabbed: null,
  refusal: null,
});

export const draftOf = ({ table: { name, size, terrain, units }, selection }: EditorState): Draft => ({
  layout: { name, size, terrain, units },
  selection,
});

const sameValue = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

const sameList = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => sameValue(item, b[index]));

const sameLayout = (a: Layout, b: Layout): boolean =>
  a.name === b.name &&
  sameValue(a.size, b.size) &&
  sameList(a.terrain, b.terrain) &&
  sameList(a.units, b.units);

const showing = (state: EditorState, { layout, selection }: Draft): EditorState => ({
  ...state,
  table: sameLayout(state.table, layout) ? state.table : { ...state.table, ...layout },
  selection,
  refusal: null,
});

/** An edit that changed nothing leaves no step to undo. */
const recorded = (state: EditorState, before: Draft): EditorState =>
  sameLayout(before.layout, state.table) ? state : { ...state, past: [...state.past, before], future: [] };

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
  selection: selected(draftOf(state), choice),
  refusal: null,
});

function dragged(state: EditorState, drag: Extract<SceneEvent, { type: "drag" }>): EditorState {
  const { subject, phase, shift } = drag;
  if (phase === "start") {
    const holding = subject.kind === "handle" ? state : choose(state, choiceOf(state, subject, shift, true));
    return { ...holding, grabbed: draftOf(holding) };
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
  const draft = draftOf(state);
  switch (action.type) {
    case "drag":
      return dragged(state, action);
    case "pick":
      if (action.subject.kind === "handle") return state;
      return choose(state, choiceOf(state, action.subject, action.shift, false));
    case "select":
      return choose(state, action.choice);
    case "undo": {
      const last = state.past.at(-1);
      if (!last) return state;
      return { ...showing(state, last), past: state.past.slice(0, -1), future: [...state.future, draft] };
    }
    case "redo": {
      const next = state.future.at(-1);
      if (!next) return state;
      return { ...showing(state, next), past: [...state.past, draft], future: state.future.slice(0, -1) };
    }
    case "adopt": {
      const selection = sameLayout(state.table, action.table) ? state.selection : null;
      return recorded({ ...state, table: action.table, selection }, draft);
    }
    default: {
      const result = edited(draft, action);
      return isRefusal(result) ? { ...state, refusal: result } : recorded(showing(state, result), draft);
    }
  }
}
