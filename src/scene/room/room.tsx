import type { ReactElement } from "react";
import type { Stage } from "../../play/stage";

export function Room({ size }: Pick<Stage, "size">): ReactElement {
  return (
    <>
      <color attach="background" args={["#2a211b"]} />
      <hemisphereLight args={["#fff6e8", "#7d7458", 1.9]} />
      <directionalLight position={[-0.5, 0.78, 0.38]} color="#fff1da" intensity={2} />
      <mesh position={[size.width / 2, -1.55, -size.depth / 2]}>
        <boxGeometry args={[size.width + 3, 3, size.depth + 3]} />
        <meshBasicMaterial color="#6b4426" />
      </mesh>
    </>
  );
}
