import type { Presented } from "../../../../activity/activity";
import { rememberLast } from "../../../../activity/remember";
import type { Line, Mark, NamedView } from "../../../../activity/stage";
import { tableStage } from "../../../../activity/table-stage";
import type { Base } from "../../../../table/base";
import type { FigureName } from "../../../../table/figures";
import { type Formation, formationOf } from "../../../../table/formation";
import type { Lengths } from "../../../../table/lengths";
import { middleOf, minus, type Placed } from "../../../../table/plane";
import { DEFAULT_SCALE, type Scale } from "../../../../table/scale";
import { type Mat, miniatureOf, type TableSize, type Unit, unitNames } from "../../../../table/table";
import { type Piece, TERRAIN } from "../../../../table/terrain";
import { closeLook } from "../../../../table/viewpoint";
import { selectionPlace, unitInEdit } from "./edits";
import { type Frame, frameOf, handlesOf, inFrame } from "./handles";
import { describeEditRefusal } from "./limits";
import { eachOf, membersOf } from "./selection";
import type { EditorState, Members, Moment } from "./state";
import { selectedModels } from "./unit-edits";

export type SelectedPiece = {
  readonly kind: "piece";
  readonly index: number;
  readonly piece: Piece;
  readonly place: Placed;
};

export type SelectedUnit = {
  readonly kind: "unit";
  readonly index: number;
  readonly unit: Unit;
  readonly model: number | null;
  readonly place: Placed;
  readonly formation: Formation;
  /** Of the first selected model. */
  readonly figure: FigureName;
  readonly base: Base;
};

export type EditorPanel = Pick<EditorState, "tool" | "hand" | "side" | "snap"> & {
  readonly name: string;
  readonly size: TableSize;
  readonly scale: Scale;
  readonly mat: Mat;
  readonly unitNames: readonly string[];
  readonly pieceNames: readonly string[];
  readonly selected:
    | SelectedPiece
    | SelectedUnit
    | { readonly kind: "several"; readonly place: Placed }
    | null;
  readonly members: Members;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly refusal: string | null;
};

const namesOfUnits = rememberLast(unitNames);
const namesOfPieces = rememberLast((terrain: readonly Piece[]) =>
  unitNames(terrain.map(({ kind }) => ({ name: TERRAIN[kind].label }))),
);

function selectedIn(moment: Moment): EditorPanel["selected"] {
  const chosen = unitInEdit(moment);
  const place = selectionPlace(moment);
  if (!place || !moment.selection) return null;
  if (moment.selection.kind === "several") return { kind: "several", place };
  const first = chosen && selectedModels(chosen)[0];
  if (chosen && first) {
    const { figure, base } = miniatureOf(first);
    return {
      ...chosen.selection,
      unit: chosen.unit,
      formation: formationOf(chosen.unit),
      place,
      figure,
      base,
    };
  }
  const { index } = moment.selection;
  const piece = moment.table.terrain[index];
  return piece ? { kind: "piece", index, piece, place } : null;
}

function outline(frame: Frame, number: number): Line[] {
  const { x, y } = frame.half;
  const corners = [
    inFrame(frame, -x, y),
    inFrame(frame, x, y),
    inFrame(frame, x, -y),
    inFrame(frame, -x, -y),
  ];
  return corners.map((from, side) => ({
    id: `outline ${number} ${side}`,
    from,
    to: corners[(side + 1) % 4] ?? from,
    style: "dashed",
    tone: "guess",
  }));
}

const gridOf = rememberLast(({ width, depth }: TableSize, { tapeMark }: Lengths): Line[] => {
  const marks = (side: number): number[] =>
    Array.from({ length: Math.ceil(side / tapeMark - 0.01) - 1 }, (_, index) => (index + 1) * tapeMark);
  return [
    ...marks(width).map((x) => ({ from: { x, y: 0 }, to: { x, y: depth } })),
    ...marks(depth).map((y) => ({ from: { x: 0, y }, to: { x: width, y } })),
  ].map((ends, index) => ({ id: `grid ${index}`, ...ends, style: "faint" }));
});

const closeUp = ({ x, y, half }: Frame): NamedView => ({
  name: "Close look",
  viewpoint: closeLook({ x, y, z: 0 }, { x: 0, y: 1 }, 20 + 3 * Math.max(half.x, half.y)),
});

const selectedMarks = rememberLast((unit: number, first: number, count: number): Mark[] =>
  Array.from({ length: count }, (_, offset) => ({
    id: `selected ${offset}`,
    model: { unit, model: first + offset },
    kind: "selected",
  })),
);

export function present(state: EditorState, lengths: Lengths): Presented<EditorPanel> {
  const { table, selection, tool, hand, side, snap, box } = state;
  const members = membersOf(selection);
  const frames = (selection?.kind === "several" ? eachOf(members) : [selection]).flatMap(
    (each) => frameOf({ table, selection: each }) ?? [],
  );
  if (box) frames.push({ ...middleOf(box), rotation: 0, half: minus(box[0], middleOf(box)) });
  const frame = frameOf(state);
  const chosen = unitInEdit(state);
  const bare = tableStage(table);
  return {
    stage: {
      ...bare,
      presets: frame && selection?.kind !== "several" ? [...bare.presets, closeUp(frame)] : bare.presets,
      movable: true,
      pointer: tool === "box" ? "box" : hand ? "place" : undefined,
      handles: box ? [] : handlesOf(state),
      lines: [...gridOf(table.size, lengths), ...frames.flatMap(outline)],
      marks: chosen
        ? selectedMarks(chosen.selection.index, chosen.selection.model ?? 0, selectedModels(chosen).length)
        : [],
    },
    panel: {
      name: table.name,
      size: table.size,
      scale: table.scale ?? DEFAULT_SCALE,
      mat: table.mat ?? "grass",
      unitNames: namesOfUnits(table.units),
      pieceNames: namesOfPieces(table.terrain),
      ...{ tool, hand, side, snap, members },
      selected: selectedIn(state),
      canUndo: state.history.past.length > 0,
      canRedo: state.history.future.length > 0,
      refusal: state.refusal && describeEditRefusal(state.refusal, lengths),
    },
  };
}
