import { NO_HISTORY, redone, remembering, undone } from "../../../../activity/history";
import type { Subject } from "../../../../activity/stage";
import { sameData, withChanges } from "../../../../table/changes";
import { distanceBetween } from "../../../../table/plane";
import { firstFreeId, places } from "../../../../table/succession";
import type { Table } from "../../../../table/table";
import { edited, selectionPlace } from "./edits";
import { editOfDrag } from "./handles";
import { snappedPoint } from "./placing";
import { holds, inBox, memberAt, membersOf, selected, toggled } from "./selection";
import {
  type Choice,
  type Edit,
  type EditorAction,
  type EditorState,
  isRefusal,
  type Moment,
  type Pointed,
} from "./state";

type Drag = Extract<Pointed, { type: "drag" }>;

const STACKED_INCHES = 0.5;

export const init = (table: Table): EditorState => ({
  table,
  selection: null,
  history: NO_HISTORY,
  grabbed: null,
  refusal: null,
  tool: null,
  hand: null,
  side: "blue",
  snap: "off",
  box: null,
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
  const [units, pieces] = [
    places(moment.table.units, table.units),
    places(moment.table.terrain, table.terrain),
  ];
  const members = membersOf(selection);
  const now = {
    units: members.units.flatMap((index) => units[index] ?? []),
    pieces: members.pieces.flatMap((index) => pieces[index] ?? []),
  };
  const choice: Choice =
    selection.kind === "unit"
      ? { kind: "unit", index: now.units[0] ?? -1, model: selection.model ?? undefined }
      : { kind: "several", ...now };
  return { table, selection: selected(table, choice) };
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

function grabbing(state: EditorState, { subject, shift, from }: Drag): EditorState {
  const isHeld = subject.kind === "handle" || holds(state.selection, memberAt(subject));
  if (state.tool === "box" && !isHeld) return { ...state, grabbed: momentOf(state), box: [from, from] };
  const keeps = subject.kind === "handle" || (isHeld && state.selection?.kind === "several");
  const holding = keeps ? state : choose(state, choiceOf(state, subject, shift, true));
  return { ...holding, grabbed: momentOf(holding) };
}

function dragged(state: EditorState, drag: Drag): EditorState {
  const { phase, from, to } = drag;
  const { grabbed } = state;
  if (!grabbed) return state;
  if (phase === "cancel") return { ...showing(state, grabbed), grabbed: null, box: null };
  if (state.box) {
    const boxed = choose({ ...state, box: [from, to] }, inBox(state.table, [from, to]));
    // One box a press, so that the next drag on empty space orbits again.
    return phase === "end" ? { ...released(boxed), tool: null } : boxed;
  }
  const edit = editOfDrag(grabbed, drag);
  const result = edit ? edited(grabbed, edit) : grabbed;
  const moved = isRefusal(result) ? { ...state, refusal: result } : showing(state, result);
  return phase === "end" ? released(moved) : moved;
}

/** Only the end of a drag enters the history. */
const released = (state: EditorState): EditorState =>
  state.grabbed ? { ...recorded(state, state.grabbed), grabbed: null, box: null } : state;

function applied(state: EditorState, edit: Edit): EditorState {
  const moment = momentOf(state);
  const result = edited(moment, edit.type === "addUnit" ? { side: state.side, ...edit } : edit);
  return isRefusal(result) ? { ...state, refusal: result } : recorded(showing(state, result), moment);
}

/** Whether an edit has added a thing right on the one that was selected, as the second half of a double click would. */
function isStacked(before: EditorState, after: EditorState): boolean {
  const [was, now] = [selectionPlace(before), selectionPlace(after)];
  const kindOf = ({ table, selection }: Moment): unknown =>
    selection?.kind === "piece" ? table.terrain[selection.index]?.kind : selection?.kind;
  return (
    was !== null &&
    now !== null &&
    kindOf(before) === kindOf(after) &&
    distanceBetween(was, now) < STACKED_INCHES
  );
}

function picked(
  state: EditorState,
  { subject, at, shift, snapInches }: Extract<Pointed, { type: "pick" }>,
): EditorState {
  const { hand, tool, selection } = state;
  // The second half of a double click lands on the piece that the first has set down.
  const isOnLast = subject.kind === "piece" && holds(selection, memberAt(subject));
  if (isOnLast && hand?.type === "addPiece" && state.table.terrain[subject.index]?.kind === hand.kind)
    return state;
  // No unit is set down on another, which is selected instead.
  if (hand && !(hand.type === "addUnit" && subject.kind === "model")) {
    const after = applied(state, { ...hand, at: snappedPoint(at, snapInches) });
    return !after.refusal && isStacked(state, after) ? state : after;
  }
  if (subject.kind === "handle") return state;
  const member = memberAt(subject);
  if (tool === "box") return member ? choose(state, toggled(selection, member)) : state;
  return choose(
    state,
    hand && member ? { kind: "unit", index: member.index } : choiceOf(state, subject, shift, false),
  );
}

export function step(current: EditorState, action: EditorAction): EditorState {
  if (action.type === "cueDone") return current;
  if (action.type === "drag" && action.phase !== "start") return dragged(current, action);
  const state = released(current);
  const moment = momentOf(state);
  switch (action.type) {
    case "drag":
      return grabbing(state, action);
    case "pick":
      return picked(state, action);
    case "chooseTool":
      return { ...state, tool: action.tool, hand: null };
    case "take":
      return { ...state, hand: action.hand };
    case "chooseSide":
      return { ...state, side: action.side };
    case "chooseSnap":
      return { ...state, snap: action.snap };
    case "toggle":
      // Ticking its way down to one thing must not put the list away.
      return choose({ ...state, tool: "box", hand: null }, toggled(state.selection, action.member));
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
    default:
      return applied(state, action);
  }
}
