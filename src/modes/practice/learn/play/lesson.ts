import type { Stage } from "../../../../activity/stage";
import type { Sum } from "../../../../activity/working/sum";
import type { Chance } from "../../../../chance/random";
import type { Lengths } from "../../../../table/lengths";
import type { Point } from "../../../../table/plane";
import type { TableSize, Unit } from "../../../../table/table";
import type { Viewpoint } from "../../../../table/viewpoint";

export type Drawing = Pick<Stage, "lines" | "labels" | "tapes" | "rings" | "templates" | "smoke" | "ghosts">;

/** Something said, with what is drawn on the table while it is. */
export type Remark = Drawing & { readonly text: string };

/** Where an exercise's models stand, and all that the lesson says of it. */
export type Layout = {
  readonly size: TableSize;
  /** The centres of the two bases. */
  readonly firer: Point;
  readonly target: Point;
  /** A regiment that stands by to be measured with. It makes the table a fantasy one. */
  readonly ruler?: Unit;
  /** What the player is given with each degree of aid. None of it may state the distance. */
  readonly aids: { readonly all: Remark; readonly some: Remark; readonly none: Remark };
  /** How the method gets the answer, for after Measure. */
  solution(sum: Sum): string;
};

/** One method. Its figures are round in the unit that it is given. */
export type Lesson = {
  readonly about: string;
  /** Whether the player gives across and deep before the total. */
  readonly asksLegs?: boolean;
  /** The shot that the method is shown on. */
  example(lengths: Lengths): Layout;
  /** The demonstration. Its last step has the example's working drawn as well. */
  show(lengths: Lengths, viewpoint: Viewpoint): readonly Remark[];
  deal(chance: Chance, lengths: Lengths): Layout;
};
