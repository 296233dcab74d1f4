import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Stage } from "../../activity/stage";
import { plainMaterial } from "../scenery/materials";
import { paint } from "../scenery/mesher";
import { Shapes } from "../scenery/shapes";
import { playingSurface } from "../scenery/workshop";

const BAIZE = paint(0x7c8c4c);

/** What the figures stand on until the scenery has loaded. */
export function BareBoard({ size: { width, depth } }: Pick<Stage, "size">): ReactElement {
  const [material] = useState(plainMaterial);
  const shapes = useMemo(() => [playingSurface({ width, depth }, BAIZE)], [width, depth]);
  useEffect(() => () => material.dispose(), [material]);
  return <Shapes shapes={shapes} material={material} order={-3} />;
}
