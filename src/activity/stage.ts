import type { Hex, HexGrid } from "../table/hexes";
import type { Fit, Frame } from "../table/photograph";
import type { Point, Point3 } from "../table/plane";
import type { Scale } from "../table/scale";
import type { Mat, Miniature, ModelRef, Side, TableSize } from "../table/table";
import type { Piece } from "../table/terrain";
import type { Viewpoint } from "../table/viewpoint";

/** Seconds from the start of the stage's cue. Whatever has no timing is simply there. */
export type Timing = { readonly start: number; readonly seconds: number };

type Item = { readonly id: string; readonly timing?: Timing };

/** What a colour means. The scene picks the paint. */
export type Tone = "plain" | "blue" | "red" | "guess" | "truth" | "good" | "warning" | "danger";

export type StageFigure = Miniature & {
  readonly ref: ModelRef;
  readonly side: Side;
  /** The height of the ground that it stands on. */
  readonly z: number;
  /** Infantry is laid down, and anything else is wrecked. */
  readonly fallen?: boolean;
  /** The moment in the cue at which it falls. */
  readonly fallsAt?: number;
};

/** A level steel tape, which runs out from `from` during its timing. Its case and its hook lie within its length. */
export type Tape = Item & {
  readonly from: Point;
  readonly to: Point;
  readonly tone?: Tone;
  /** Inches between marks, counted from `from`. Marks measure, so they come only once the distance is no secret. */
  readonly marksEvery?: number;
  /** A plain rule, with no case. */
  readonly bare?: boolean;
};

/** Clear acrylic, set down during its timing. With `slide`, it waits at `slide.from` and then moves to `at`. */
export type Template = Item & {
  readonly at: Point;
  readonly diameter: number;
  readonly tone?: Tone;
  readonly slide?: Timing & { readonly from: Point };
  readonly draggable?: boolean;
};

/** A flat line on the ground. */
export type Line = Item & {
  readonly from: Point;
  readonly to: Point;
  readonly style: "thread" | "dashed" | "arrow" | "faint";
  readonly tone?: Tone;
};

/** A flat circle on the ground. A `spot` is filled. */
export type Ring = Item & {
  readonly at: Point;
  readonly diameter: number;
  readonly style: "solid" | "dashed" | "spot";
  readonly tone?: Tone;
};

/**
 * A mark on a model, seen through terrain, each kind with a shape of its own.
 * `whole` tints its base and `partial` stripes it.
 * `firer` and `target` add a pointer overhead, of one size on screen at any distance.
 */
export type Mark = Item & {
  readonly model: ModelRef;
  readonly kind: "firer" | "target" | "whole" | "partial" | "selected" | "pinned" | "immobilised";
  /** Over the pointer, in place of the kind's own word. */
  readonly word?: string;
};

/** A shell's flight, `apex` inches above the straight line at its middle. */
export type Arc = Item & {
  readonly from: Point3;
  readonly to: Point3;
  readonly apex: number;
  /** Whether the path stays drawn after the shell has landed. */
  readonly trace?: boolean;
  /** The diameter of the burst where it lands. */
  readonly burst?: number;
  readonly tone?: Tone;
};

/**
 * Round shot. It flies from the muzzle to `strike` in the first half of its timing, and in the second it bounces on
 * to `rest` at an even speed, ploughing a furrow. The ball and the furrow stay.
 */
export type Cannonball = Item & { readonly from: Point3; readonly strike: Point; readonly rest: Point };

/**
 * A cardboard counter of one or two short lines. Those in one place fan out, so that all can be read.
 * Of those that share an `id`, only the latest to have started is shown.
 */
export type Counter = Item & { readonly at: Point; readonly lines: readonly string[]; readonly tone?: Tone };

/** Cotton wool. */
export type Smoke = Item & { readonly at: Point; readonly diameter: number };

/** Text of one size on screen. Labels move apart, on leader lines, so that none hides another. */
export type Label = Item & { readonly at: Point3; readonly text: string; readonly tone?: Tone };

/** A grip to drag, of one size on screen. */
export type Handle = { readonly id: string; readonly at: Point; readonly icon: "move" | "turn" | "resize" };

export type HexOverlay = {
  readonly grid: HexGrid;
  /** The terrain that the rules see: a CSS colour, and a word printed in the hex. */
  readonly tints: readonly { readonly hex: Hex; readonly colour: string; readonly name: string }[];
};

export type HexHighlight = Item & {
  readonly hex: Hex;
  readonly tone: Tone;
  readonly style: "outline" | "fill";
};

/** With `fit`, the whole table is shown from that viewpoint, whatever the window's shape: see `fittedToTable`. */
export type View = { readonly viewpoint: Viewpoint; readonly fit?: boolean };

export type NamedView = View & {
  readonly name: string;
  /** What it counts the bases under. While such a view is chosen, the stage is drawn `forCounting`. */
  readonly counts?: string;
};

/** All that the scene draws, as plain data. Unchanged parts keep their identity from one stage to the next. */
export type Stage = {
  readonly size: TableSize;
  /** Seeds the painted ground. */
  readonly ground: number;
  readonly mat?: Mat;
  /** A photograph of the table, as a data URL, which is straightened and laid over the mat. */
  readonly photo?: Fit & { readonly jpeg: string; readonly frame: Frame };
  /** Sizes the stones, doors and windows. Figures and pieces come with their own sizes. */
  readonly scale?: Scale;
  readonly terrain: readonly Piece[];
  /** A base with room for several of its figure is drawn as a stand, and a unit in close ranks gets a tray. */
  readonly figures: readonly StageFigure[];
  /** Pale, see-through figures where models once stood. They cannot be picked or marked. */
  readonly ghosts?: readonly StageFigure[];
  /** The camera goes there whenever `key` changes, and is otherwise the player's. */
  readonly view: View & { readonly key: string; readonly cut?: boolean };
  /** Offered to the player as buttons. */
  readonly presets: readonly NamedView[];
  /** The timings play from 0 whenever `number` changes. */
  readonly cue?: { readonly number: number; readonly seconds: number };
  readonly tapes?: readonly Tape[];
  readonly templates?: readonly Template[];
  readonly lines?: readonly Line[];
  readonly rings?: readonly Ring[];
  readonly marks?: readonly Mark[];
  readonly arcs?: readonly Arc[];
  readonly cannonballs?: readonly Cannonball[];
  readonly counters?: readonly Counter[];
  readonly smoke?: readonly Smoke[];
  readonly labels?: readonly Label[];
  /** Lettered along the foot of the picture, before the counts of whole and partial marks. */
  readonly caption?: string;
  readonly handles?: readonly Handle[];
  readonly hexes?: HexOverlay;
  readonly hexHighlights?: readonly HexHighlight[];
  /** Whether figures and terrain can be dragged. */
  readonly movable?: boolean;
  /** `place`: a pick sets something down. `box`: a drag on the ground is reported, and does not orbit. */
  readonly pointer?: "place" | "box";
};

export type Subject =
  | { readonly kind: "model"; readonly model: ModelRef }
  | { readonly kind: "piece"; readonly index: number }
  | { readonly kind: "template" | "handle"; readonly id: string }
  | { readonly kind: "ground" };

/** What the scene reports. Points are on the table, under the pointer. */
export type SceneEvent =
  | { readonly type: "pick"; readonly subject: Subject; readonly at: Point; readonly shift: boolean }
  | {
      readonly type: "drag";
      readonly phase: "start" | "move" | "end" | "cancel";
      readonly subject: Subject;
      readonly from: Point;
      readonly to: Point;
      readonly shift: boolean;
    }
  | { readonly type: "cueDone"; readonly number: number };
