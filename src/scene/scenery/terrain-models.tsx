import { type ReactElement, useMemo, useState } from "react";
import type { Material } from "three";
import type { LiveStage } from "../live-stage";
import { useDisposable } from "../use-disposable";
import { buildPiece, type PieceSpec } from "./build-piece";
import { plainMaterial } from "./materials";
import { MergedMesh } from "./merged-mesh";
import type { BakedMesh } from "./mesh-builder";
import { useParts } from "./use-parts";

type Props = {
  readonly live: LiveStage;
  readonly specs: readonly PieceSpec[];
  readonly shapes: readonly BakedMesh[];
  readonly material: Material;
};

/** The terrain's models. While a slow device's camera is dragged, the simplest sculpts stand in, unspeckled. */
export function TerrainModels({ live, specs, shapes, material }: Props): ReactElement {
  const parts = useParts();
  const plain = useDisposable(plainMaterial);
  // Most tables are never orbited on a slow device, so their stand-ins are never built.
  const [wanted, setWanted] = useState<Pick<Props, "specs" | "shapes"> | null>(null);
  if (wanted && wanted.shapes !== shapes) setWanted(null);
  const standIns = useMemo(
    () => wanted?.specs.map((spec) => buildPiece(spec, (name) => parts(name, true)).models),
    [wanted, parts],
  );

  const isWhole = (): boolean => {
    if (live.simplifying && !wanted) setWanted({ specs, shapes });
    return !(live.simplifying && standIns);
  };

  return (
    <>
      <MergedMesh isShown={isWhole} shapes={shapes} material={material} renderOrder={-4} />
      {standIns && (
        <MergedMesh isShown={() => live.simplifying} shapes={standIns} material={plain} renderOrder={-4} />
      )}
    </>
  );
}
