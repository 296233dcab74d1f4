import { type ReactElement, useLayoutEffect } from "react";
import type { Stage } from "../play/stage";
import type { LiveTable } from "./live-table";

type Props = { readonly table: LiveTable; readonly stage: Stage; readonly reducedMotion: boolean };

/** Everything on the stage that is drawn in 3D. */
export function StageContents({ table, stage, reducedMotion }: Props): ReactElement {
  useLayoutEffect(() => table.show(stage, reducedMotion), [table, stage, reducedMotion]);
  useLayoutEffect(() => () => table.stop(), [table]);

  return (
    <mesh position={[stage.size.width / 2, 0, -stage.size.depth / 2]} rotation-x={-Math.PI / 2}>
      <planeGeometry args={[stage.size.width, stage.size.depth]} />
      <meshBasicMaterial color="#5c7038" />
    </mesh>
  );
}
