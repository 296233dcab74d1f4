import type { ReactElement } from "react";
import type { Table } from "../../../table/table";
import { TERRAIN, type TerrainName } from "../../../table/terrain";

const COLOURS: Partial<Record<TerrainName, string>> = {
  wall: "#c9c2b2",
  building: "#a9674a",
  hut: "#a9674a",
  ruin: "#9a9284",
  hill: "#8d9a56",
  crater: "#5a4a36",
  grain: "#c9b25e",
  water: "#5b86a0",
  marsh: "#57766a",
};

/** A table seen from above, as a small picture. */
export const TablePlan = ({ table: { size, terrain, units } }: { readonly table: Table }): ReactElement => (
  <svg className="table-plan" viewBox={`0 0 ${size.width} ${size.depth}`} aria-hidden="true">
    <g transform={`matrix(1 0 0 -1 0 ${size.depth})`}>
      <rect width={size.width} height={size.depth} fill="#6b7a43" />
      {terrain.map(({ kind, x, y, rotation, width, depth }) => (
        <rect
          key={`${kind} ${x} ${y} ${width}`}
          transform={`translate(${x} ${y}) rotate(${rotation})`}
          {...{ x: -width / 2, y: -depth / 2, width, height: depth }}
          {...(TERRAIN[kind].shape === "oval" && { rx: width / 2, ry: depth / 2 })}
          fill={COLOURS[kind] ?? "#33502b"}
        />
      ))}
      {(["blue", "red"] as const).map((side) => (
        <path
          key={side}
          d={units
            .flatMap((unit) => (unit.side === side ? unit.models : []))
            .map(({ x, y }) => `M${x} ${y}h0`)
            .join("")}
          stroke={side === "blue" ? "#bcd9ff" : "#b3281c"}
          strokeWidth={1.4}
          strokeLinecap="round"
        />
      ))}
    </g>
  </svg>
);
