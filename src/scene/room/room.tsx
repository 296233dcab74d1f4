import { type ReactElement, useMemo } from "react";
import type { Camera } from "three";
import type { Stage } from "../../activity/stage";
import { plainMaterial } from "../scenery/materials";
import { MergedMesh } from "../scenery/merged-mesh";
import { paint } from "../scenery/mesh-builder";
import { playingSurface } from "../scenery/scenery-cache";
import { useParts } from "../scenery/use-parts";
import { useDisposable } from "../use-disposable";
import { clubRoom, ELBOW_ROOM_INCHES } from "./club-room";

const SIDES = ["far", "left", "near", "right"];
const BAIZE = paint(0x7c8c4c);

/** A wall goes once the camera is among its furniture, which stands this far out from it. */
const FURNITURE_INCHES = 22;

/** The room and the bare table, with their light baked in. */
export function Room({ size: { width, depth } }: Pick<Stage, "size">): ReactElement {
  const parts = useParts();
  const material = useDisposable(plainMaterial);
  const [middle = [], ...walls] = useMemo(() => {
    const room = clubRoom({ width, depth }, parts);
    return [room.middle, ...room.walls].map((shape) => [shape]);
  }, [width, depth, parts]);
  const isInside = (side: number, { position: { x, z } }: Camera): boolean =>
    ([-z - depth, -x, z, x - width][side] ?? 0) < ELBOW_ROOM_INCHES - FURNITURE_INCHES;

  return (
    <>
      {walls.map((shapes, side) => (
        <MergedMesh
          key={SIDES[side]}
          shapes={shapes}
          material={material}
          renderOrder={-1}
          isShown={(camera) => isInside(side, camera)}
        />
      ))}
      <MergedMesh shapes={middle} material={material} renderOrder={-2} />
    </>
  );
}

/** What the figures stand on until the scenery has loaded. */
export function BareBoard({ size: { width, depth } }: Pick<Stage, "size">): ReactElement {
  const material = useDisposable(plainMaterial);
  const shapes = useMemo(() => [playingSurface({ width, depth }, BAIZE)], [width, depth]);
  return <MergedMesh shapes={shapes} material={material} renderOrder={-3} />;
}
