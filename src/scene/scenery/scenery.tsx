import type { ReactElement } from "react";
import type { Stage } from "../../play/stage";

export function Scenery({ size }: Pick<Stage, "size" | "ground" | "terrain" | "figures">): ReactElement {
  return (
    <mesh position={[size.width / 2, 0, -size.depth / 2]} rotation-x={-Math.PI / 2}>
      <planeGeometry args={[size.width, size.depth]} />
      <meshBasicMaterial color="#859650" />
    </mesh>
  );
}
