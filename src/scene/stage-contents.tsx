import { lazy, type ReactElement, Suspense, useEffect, useLayoutEffect } from "react";
import type { Stage } from "../activity/stage";
import { Figures, type Missing } from "./figures/figures";
import type { LiveStage } from "./live-stage";
import { Markings } from "./markings/markings";
import { sketchStage } from "./markings/sketch-stage";
import { loadOverlay } from "./overlay/overlay";
import { BareBoard, Room } from "./room/room";
import { Scenery } from "./scenery/scenery";

const HexGrid = lazy(() => import("./markings/hex-grid"));
const Cannonballs = lazy(() => import("./markings/cannonballs"));
const PhotoGround = lazy(() => import("./photo/photo-ground"));
const CottonWool = lazy(() => import("./markings/smoke"));

type Props = {
  readonly live: LiveStage;
  readonly stage: Stage;
  readonly reducedMotion: boolean;
  readonly onMissing: (missing: Missing) => void;
};

/** Everything on the stage that is drawn in 3D. Each part appears as soon as it has loaded. */
export function StageContents({ live, stage, reducedMotion, onMissing }: Props): ReactElement {
  const { size, terrain, figures, ghosts, hexes, smoke, cannonballs } = stage;

  useLayoutEffect(() => live.show(stage, reducedMotion), [live, stage, reducedMotion]);
  useLayoutEffect(() => () => live.stop(), [live]);
  useEffect(() => {
    void loadOverlay(stage).then((waited) => waited && live.redraw("changed"));
  }, [live, stage]);

  return (
    <>
      <Suspense fallback={<BareBoard size={size} />}>
        <Room size={size} />
        <Scenery live={live} stage={stage} />
      </Suspense>
      <Figures live={live} figures={figures} onMissing={onMissing} />
      {ghosts?.length ? <Figures live={live} figures={ghosts} ghostly /> : null}
      <Markings live={live} sketch={sketchStage} />
      <Suspense>{cannonballs?.length ? <Cannonballs live={live} /> : null}</Suspense>
      <Suspense>{stage.photo && <PhotoGround photo={stage.photo} size={size} />}</Suspense>
      <Suspense>{hexes && <HexGrid hexes={hexes} terrain={terrain} />}</Suspense>
      <Suspense>{smoke?.length ? <CottonWool live={live} /> : null}</Suspense>
    </>
  );
}
