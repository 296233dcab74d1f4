import { lazy, type ReactElement, Suspense, useEffect, useLayoutEffect } from "react";
import type { Stage } from "../activity/stage";
import { Figures } from "./figures/figures";
import type { LiveStage } from "./live-stage";
import { Markings } from "./markings/markings";
import { loadOverlay } from "./overlay/overlay";
import { BareBoard, Room } from "./room/room";
import { Scenery } from "./scenery/scenery";

const HexGrid = lazy(() => import("./markings/hex-grid"));
const CottonWool = lazy(() => import("./markings/smoke"));

type Props = { readonly live: LiveStage; readonly stage: Stage; readonly reducedMotion: boolean };

/** Everything on the stage that is drawn in 3D. Each part appears as soon as it has loaded. */
export function StageContents({ live, stage, reducedMotion }: Props): ReactElement {
  const { size, ground, terrain, figures, hexes, smoke } = stage;

  useLayoutEffect(() => live.show(stage, reducedMotion), [live, stage, reducedMotion]);
  useLayoutEffect(() => () => live.stop(), [live]);
  useEffect(() => {
    void loadOverlay(stage).then((waited) => waited && live.redraw("changed"));
  }, [live, stage]);

  return (
    <>
      <color attach="background" args={["#1f1813"]} />
      <Suspense fallback={<BareBoard size={size} />}>
        <Room size={size} />
        <Scenery live={live} size={size} ground={ground} terrain={terrain} figures={figures} />
      </Suspense>
      <Figures live={live} figures={figures} />
      <Markings live={live} />
      <Suspense>{hexes && <HexGrid hexes={hexes} terrain={terrain} />}</Suspense>
      <Suspense>{smoke?.length ? <CottonWool live={live} /> : null}</Suspense>
    </>
  );
}
