import type { ReactElement } from "react";
import type { TerrainName } from "../../../../table/terrain";

const [STONE, WOOD, LEAF, DARK, WATER] = ["#d3ccbc", "#6b4a2e", "#3c6630", "#2a2118", "#5b93b3"];

const oval = (x: number, y: number, a: number, b = a): string =>
  `M${x - a} ${y}a${a} ${b} 0 1 0 ${2 * a} 0a${a} ${b} 0 1 0 ${-2 * a} 0Z`;
const row = (xs: readonly number[], shape: (x: number) => string): string => xs.map(shape).join("");
const stalks = (xs: readonly number[], top: number): string => row(xs, (x) => `M${x} 30V${top}h1.4V30Z`);

/** Each is painted from the back, in a square 40 across whose ground is at 30. */
const PICTURES: Readonly<Record<TerrainName, readonly (readonly [paint: string, path: string])[]>> = {
  wall: [[STONE, row([4, 15, 26], (x) => `M${x} 25h10v5h-10Z`) + row([9, 20], (x) => `M${x} 19h10v5h-10Z`)]],
  hedge: [[LEAF, `M4 30v-7h32v7Z${row([8, 16, 24, 32], (x) => oval(x, 22, 4.5))}`]],
  building: [
    [STONE, "M8 30V16h24v14Z"],
    ["#a24f36", "M5 17 11 8h18l6 9Z"],
    [DARK, "M18 30v-8h4v8ZM11 20h4v4h-4ZM25 20h4v4h-4Z"],
  ],
  ruin: [
    [STONE, "M7 30V9h6l3 5h4l2 7 5-1 2 5h4v5Z"],
    [DARK, "M11 17h4v6h-4Z"],
  ],
  wood: [
    [WOOD, stalks([10, 19, 29], 18)],
    [LEAF, oval(11, 19, 7) + oval(20, 13, 8) + oval(29, 19, 7)],
  ],
  hill: [
    ["#a9b565", "M2 30 8 23h24l6 7Z"],
    ["#c3cc80", "M11 23 15 17h10l4 6Z"],
  ],
  crater: [
    ["#8a7150", oval(20, 25, 15, 7)],
    [DARK, oval(20, 24, 9, 3.5)],
  ],
  brush: [["#59782f", oval(10, 27, 5, 4) + oval(21, 22, 5, 4) + oval(29, 28, 6, 4)]],
  grain: [
    [
      "#e6cb68",
      stalks([7, 12, 17, 22, 27, 32], 17) +
        row([7.7, 12.7, 17.7, 22.7, 27.7, 32.7], (x) => oval(x, 17, 1.7, 4)),
    ],
  ],
  orchard: [
    [WOOD, stalks([7, 19, 31], 20)],
    [LEAF, row([8, 20, 32], (x) => oval(x, 19, 5))],
    ["#e0563c", row([7, 21, 31], (x) => oval(x, 19, 1.3))],
  ],
  marsh: [
    ["#57766a", oval(20, 28, 16, 5)],
    ["#c3cc80", stalks([10, 13, 21, 27, 30], 18)],
  ],
  water: [
    [WATER, oval(20, 25, 16, 7)],
    ["#cfe6f0", "M11 23h8v1h-8ZM20 27h9v1h-9Z"],
  ],
  "tree-line": [
    [WOOD, stalks([7, 15, 23, 31], 20)],
    [LEAF, row([8, 16, 24, 32], (x) => oval(x, 16, 3.6, 10))],
  ],
  hut: [
    [WOOD, "M12 30V20h16v10Z"],
    ["#d9bd6a", "M8 21 20 11l12 10Z"],
    [DARK, "M18 30v-6h4v6Z"],
  ],
};

export const PiecePicture = ({ kind }: { readonly kind: TerrainName }): ReactElement => (
  <svg className="portrait" viewBox="0 0 40 40" aria-hidden="true">
    {PICTURES[kind].map(([fill, d]) => (
      <path key={fill} fill={fill} d={d} stroke={DARK} strokeWidth={0.4} />
    ))}
  </svg>
);
