import { useFrame } from "@react-three/fiber";
import { type ReactElement, useMemo, useRef, useState } from "react";
import type { Material, Mesh } from "three";
import type { LiveStage } from "../live-stage";
import { buildPiece, type PieceSpec } from "./build-piece";
import { MergedMesh } from "./merged-mesh";
import type { BakedMesh } from "./mesh-builder";
import { useParts } from "./use-parts";

type Props = {
  readonly live: LiveStage;
  readonly specs: readonly PieceSpec[];
  readonly shapes: readonly BakedMesh[];
  readonly material: Material;
};

/** The terrain's models. While a slow device's camera is dragged, the simplest sculpts stand in their places. */
export function TerrainModels({ live, specs, shapes, material }: Props): ReactElement {
  const parts = useParts();
  const [whole, rough] = [useRef<Mesh>(null), useRef<Mesh>(null)];
  // Most tables are never orbited on a slow device, so their stand-ins are never built.
  const [wanted, setWanted] = useState<Pick<Props, "specs" | "shapes"> | null>(null);
  if (wanted && wanted.shapes !== shapes) setWanted(null);
  const standIns = useMemo(
    () => wanted?.specs.map((spec) => buildPiece(spec, (name) => parts(name, true)).models),
    [wanted, parts],
  );

  useFrame(() => {
    if (live.simplifying && !wanted) setWanted({ specs, shapes });
    if (rough.current) rough.current.visible = live.simplifying;
    if (whole.current) whole.current.visible = !(live.simplifying && rough.current);
  });

  return (
    <>
      <MergedMesh ref={whole} shapes={shapes} material={material} renderOrder={-4} />
      {standIns && <MergedMesh ref={rough} shapes={standIns} material={material} renderOrder={-4} />}
    </>
  );
}
