import { shaderMaterial } from "@react-three/drei/core/shaderMaterial";
import { useEffect, useLayoutEffect, useMemo, useState } from "react";
import { Color, DataTexture, Vector3 } from "three";
import type { HexOverlay } from "../../activity/stage";
import type { Point } from "../../table/plane";
import { type Piece, pieceFootprint } from "../../table/terrain";
import { useInScene } from "../picture-frame";
import { toScene } from "../space";
import { LIFT_INCHES, outlineOf } from "./drape";
import { SEE_THROUGH, TOWARD_EYE } from "./materials";
import { LAYERS, VertexBatch } from "./vertex-batch";

const VERTEX = /* glsl */ `
  varying vec2 onTable;
  ${TOWARD_EYE}
  void main() {
    onTable = vec2(position.x, -position.z);
    gl_Position = projectionMatrix * vec4(towardEye(position), 1.0);
  }`;

/** Hex centres make two rectangular lattices, the even columns and the odd. A point is in the nearer one's hex. */
const FRAGMENT = /* glsl */ `
  uniform vec3 grid;
  uniform sampler2D tints;
  varying vec2 onTable;
  const vec2 PERIOD = vec2(1.7320508, 1.0), SLANT = vec2(0.8660254, 0.5);
  void main() {
    vec2 place = vec2(onTable.x, grid.y - onTable.y) / grid.z;
    vec2 even = floor(place / PERIOD + 0.5), odd = floor(place / PERIOD) + 0.5;
    vec2 toEven = place - even * PERIOD, toOdd = place - odd * PERIOD;
    bool inEven = dot(toEven, toEven) < dot(toOdd, toOdd);
    vec2 cell = inEven ? even : odd, offset = inEven ? toEven : toOdd;
    vec2 side = (dot(abs(offset), SLANT) > abs(offset.y) ? SLANT : vec2(0.0, 1.0)) * sign(offset);
    float pixel = length(vec2(dot(dFdx(place), side), dot(dFdy(place), side)));
    float line = clamp(1.0 + (0.008 - 0.5 + dot(offset, side)) / max(pixel, 1e-5), 0.0, 1.0);
    line *= 0.6 * clamp(0.08 / pixel, 0.2, 1.0);
    vec4 tint = texelFetch(tints, ivec2(cell.x * 2.0, cell.y), 0);
    float alpha = mix(tint.a, 1.0, line);
    bool inside = all(greaterThanEqual(onTable, vec2(0.0))) && all(lessThanEqual(onTable, grid.xy));
    gl_FragColor = vec4(mix(tint.rgb, vec3(0.09, 0.08, 0.05), line / max(alpha, 0.001)), inside ? alpha : 0.0);
  }`;

const GridMaterial = shaderMaterial(
  { grid: new Vector3(), tints: null as DataTexture | null },
  VERTEX,
  FRAGMENT,
);

const TINT_ALPHA = 0.42;

/** One texel a hex, by column and row. */
function tintTexture({ grid: { size, hexSize }, tints }: HexOverlay): DataTexture {
  const columns = Math.ceil(size.width / (hexSize * 0.86)) + 2;
  const rows = Math.ceil(size.depth / hexSize) + 2;
  const texels = new Uint8Array(columns * rows * 4);
  const paint = new Color();
  for (const { hex, colour } of tints) {
    const [column, row] = [hex[0], hex[1] + Math.floor(hex[0] / 2)];
    if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
    const bits = paint.set(colour).getHex();
    texels.set([bits >> 16, (bits >> 8) & 255, bits & 255, TINT_ALPHA * 255], (row * columns + column) * 4);
  }
  return Object.assign(new DataTexture(texels, columns, rows), { needsUpdate: true });
}

function fan(outline: readonly Point[], z: number): number[] {
  return outline.flatMap((_, last) =>
    last < 2
      ? []
      : [...outline.slice(0, 1), ...outline.slice(last - 1, last + 1)].flatMap((at) => toScene(at, z)),
  );
}

type Props = { readonly hexes: HexOverlay; readonly terrain: readonly Piece[] };

/** The grid and its tints, worked out for each pixel of the table and the hilltops, so any size costs the same. */
export default function HexGrid({ hexes, terrain }: Props): null {
  const [{ batch, mesh, material }] = useState(() => {
    const batch = new VertexBatch("corner", { position: 3 });
    const material = new GridMaterial(SEE_THROUGH);
    return { batch, material, mesh: batch.mesh(material, LAYERS.hexes) };
  });
  const { size, hexSize } = hexes.grid;
  const tints = useMemo(() => tintTexture(hexes), [hexes]);

  useEffect(() => () => batch.dispose(), [batch]);
  useLayoutEffect(() => {
    material.tints = tints;
    return () => tints.dispose();
  }, [material, tints]);
  useLayoutEffect(() => {
    material.grid.set(size.width, size.depth, hexSize);
    const board = { ...size, shape: "rectangle", x: size.width / 2, y: size.depth / 2, rotation: 0 } as const;
    const hilltops = terrain.flatMap((piece) =>
      piece.kind === "hill" ? fan(outlineOf(pieceFootprint(piece), 40), piece.height + LIFT_INCHES / 2) : [],
    );
    batch.set(fan(outlineOf(board, 8), LIFT_INCHES / 2).concat(hilltops));
  }, [batch, material, size, hexSize, terrain]);

  useInScene(mesh);
  return null;
}
