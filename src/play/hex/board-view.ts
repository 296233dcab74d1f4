import type { TableSize } from "../../table/table";
import { closeLook } from "../../table/viewpoint";
import { rememberLast } from "../remember";
import type { NamedView } from "../stage";

/** Higher than a standing player's eyes, so that every hex is in sight and the labels can be read. */
export const boardView = rememberLast(
  ({ width, depth }: TableSize): NamedView => ({
    name: "Whole board",
    viewpoint: closeLook(
      { x: width / 2, y: depth * 0.44, z: 0 },
      { x: 0, y: 1 },
      Math.max(width, depth * 1.2) + depth * 0.42,
    ),
  }),
);
