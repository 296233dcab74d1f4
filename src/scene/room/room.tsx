import { useFrame } from "@react-three/fiber";
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import type { Mesh } from "three";
import type { Stage } from "../../activity/stage";
import { plainMaterial } from "../scenery/materials";
import { Shapes } from "../scenery/shapes";
import { useParts } from "../scenery/use-parts";
import { clubRoom, ELBOW_ROOM_INCHES } from "./club-room";

const SIDES = ["far", "left", "near", "right"];

/** A wall goes once the camera is among its furniture, which stands this far out from it. */
const FURNITURE_INCHES = 22;

/** The room and the bare table, with their light baked in. */
export function Room({ size: { width, depth } }: Pick<Stage, "size">): ReactElement {
  const parts = useParts();
  const [material] = useState(plainMaterial);
  const [middle, ...walls] = useMemo(() => {
    const room = clubRoom({ width, depth }, parts);
    return [room.middle, ...room.walls].map((shape) => [shape]);
  }, [width, depth, parts]);
  const meshes = useRef<(Mesh | null)[]>([]);

  useEffect(() => () => material.dispose(), [material]);

  useFrame(({ camera: { position } }) => {
    [-position.z - depth, -position.x, position.z, position.x - width].forEach((out, side) => {
      const wall = meshes.current[side];
      if (wall) wall.visible = out < ELBOW_ROOM_INCHES - FURNITURE_INCHES;
    });
  });

  return (
    <>
      <Shapes shapes={middle ?? []} material={material} order={-2} />
      {walls.map((shapes, side) => (
        <Shapes
          key={SIDES[side]}
          ref={(mesh) => {
            meshes.current[side] = mesh;
          }}
          shapes={shapes}
          material={material}
          order={-1}
        />
      ))}
    </>
  );
}
