import type { History } from "../../../../activity/history";
import type { SceneEvent } from "../../../../activity/stage";
import type { Base } from "../../../../table/base";
import type { FigureName } from "../../../../table/figures";
import type { Formation } from "../../../../table/formation";
import type { Placed, Point } from "../../../../table/plane";
import type { Scale } from "../../../../table/scale";
import type { Mat, Side, Table, TableSize, Unit } from "../../../../table/table";
import type { Piece, TerrainName } from "../../../../table/terrain";

export type UnitSelection = {
  readonly kind: "unit";
  readonly index: number;
  /** One model of the unit, or null for all of it. */
  readonly model: number | null;
};

/** Indexes into the table's lists. */
export type Members = { readonly units: readonly number[]; readonly pieces: readonly number[] };

export type Member = { readonly list: keyof Members; readonly index: number };

export type SeveralSelection = Members & { readonly kind: "several" };

export type Selection = UnitSelection | { readonly kind: "piece"; readonly index: number } | SeveralSelection;

/** The open palette, or the box that selects. */
export type Tool = "units" | "terrain" | "box";

/** What a pick on the table sets down. With no `at`, it goes on clear ground. */
export type Hand =
  | { readonly type: "addPiece"; readonly kind: TerrainName; readonly at?: Point }
  | { readonly type: "addUnit"; readonly figure: FigureName; readonly side?: Side; readonly at?: Point };

/** Which of the player's round lengths things are snapped to. */
export type Snap = "off" | "nudge" | "tapeMark";

/** `snapInches` is what the `Snap` comes to in the player's unit. */
export type Pointed = SceneEvent & { readonly snapInches?: number };

/** One step of the history. */
export type Moment = { readonly table: Table; readonly selection: Selection | null };

export type Range = { readonly least: number; readonly most: number; readonly isLength?: boolean };

export type EditRefusal =
  | { readonly code: "tooManyModels" | "tooManyPieces" }
  | { readonly code: "doesNotFit"; readonly unit: string }
  | { readonly code: "outOfRange"; readonly what: string; readonly range: Range };

export type EditorState = Moment & {
  readonly history: History<Moment>;
  /** How things stood when the drag in progress began. */
  readonly grabbed: Moment | null;
  readonly refusal: EditRefusal | null;
  readonly tool: Tool | null;
  readonly hand: Hand | null;
  /** Of new units. */
  readonly side: Side;
  readonly snap: Snap;
  /** Two corners of the box that is being dragged out. */
  readonly box: readonly [Point, Point] | null;
};

export type UnitChange = Partial<Omit<Unit, "models">>;
export type PieceChange = Partial<Omit<Piece, keyof Placed>>;

/** Each of these is one step of undo. All but the first six act on the selection. */
export type Edit =
  | { readonly type: "renameTable"; readonly name: string }
  | { readonly type: "resizeTable"; readonly size: TableSize }
  | { readonly type: "setScale"; readonly scale: Scale }
  | { readonly type: "setMat"; readonly mat: Mat }
  | Hand
  | { readonly type: "place"; readonly place: Partial<Placed> }
  | { readonly type: "nudge"; readonly by: Point }
  | { readonly type: "turn"; readonly degrees: number }
  | { readonly type: "setPiece"; readonly facts: PieceChange }
  | { readonly type: "setUnit"; readonly facts: UnitChange }
  | { readonly type: "setFigure"; readonly figure: FigureName }
  | { readonly type: "setBase"; readonly base: Base }
  | { readonly type: "form"; readonly formation: Partial<Formation> }
  | { readonly type: "duplicate" }
  | { readonly type: "delete" };

export type Choice =
  | SeveralSelection
  | { readonly kind: "piece"; readonly index: number }
  | { readonly kind: "unit"; readonly index: number; readonly model?: number };

export type EditorAction =
  | Edit
  | Pointed
  | { readonly type: "chooseTool"; readonly tool: Tool | null }
  | { readonly type: "take"; readonly hand: Hand }
  | { readonly type: "chooseSide"; readonly side: Side }
  | { readonly type: "chooseSnap"; readonly snap: Snap }
  | { readonly type: "toggle"; readonly member: Member }
  | { readonly type: "select"; readonly choice: Choice | null }
  | { readonly type: "undo" }
  | { readonly type: "redo" }
  /** The table was changed outside the editor, by Fire or another tab. Undo leaves that change alone. */
  | { readonly type: "adopt"; readonly table: Table };

export type Edited = Moment | EditRefusal;

export const isRefusal = (result: object): result is EditRefusal => "code" in result;
