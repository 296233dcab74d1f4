import type { Point } from "../table/plane";
import type { Stage } from "./stage";

/** A pointer over a spot on the cloth, of one size on screen at any distance. */
export type Pin = { readonly kind: "firer" | "target"; readonly at: Point };

/** What can be drawn on a photograph. It is in inches on the table, and nothing in it moves. */
export type Drawing = Pick<Stage, "tapes" | "templates" | "lines" | "labels"> & {
  readonly pins?: readonly Pin[];
};
