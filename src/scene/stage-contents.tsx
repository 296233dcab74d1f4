import { lazy, type ReactElement, Suspense, useEffect, useLayoutEffect } from "react";
import type { Stage } from "../activity/stage";
import { Figures } from "./figures/figures";
import type { LiveTable } from "./live-table";
import { Markings } from "./markings/markings";
import { loadOverlay } from "./overlay/overlay";
import { BareBoard } from "./room/bare-board";
import { Room } from "./room/room";
import { Scenery } from "./scenery/scenery";

const HexGrid = lazy(() => import("./markings/hex-grid"));
const CottonWool = lazy(() => import("./markings/smoke"));

type Props = { readonly table: LiveTable; readonly stage: Stage; readonly reducedMotion: boolean };

/** Everything on the stage that is drawn in 3D. Each part appears as soon as it has loaded. */
export function StageContents({ table, stage, reducedMotion }: Props): ReactElement {
  const { size, ground, terrain, figures, hexes, smoke } = stage;

  useLayoutEffect(() => table.show(stage, reducedMotion), [table, stage, reducedMotion]);
  useLayoutEffect(() => () => table.stop(), [table]);
  useEffect(() => {
    void loadOverlay(stage).then((waited) => waited && table.stir("changed"));
  }, [table, stage]);

  return (
    <>
      <color attach="background" args={["#1f1813"]} />
      <Suspense fallback={<BareBoard size={size} />}>
        <Room size={size} />
        <Scenery table={table} size={size} ground={ground} terrain={terrain} figures={figures} />
      </Suspense>
      <Figures figures={figures} clock={table.clock} />
      <Markings table={table} />
      <Suspense>{hexes && <HexGrid hexes={hexes} terrain={terrain} />}</Suspense>
      <Suspense>{smoke?.length ? <CottonWool table={table} /> : null}</Suspense>
    </>
  );
}
