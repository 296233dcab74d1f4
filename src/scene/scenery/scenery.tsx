import { type ReactElement, useEffect, useLayoutEffect, useMemo, useState } from "react";
import { DataTexture, LinearFilter } from "three";
import type { Stage } from "../../activity/stage";
import type { LiveStage } from "../live-stage";
import { usePicture } from "../picture-frame";
import { paintGround } from "./ground-paint";
import { disposeMaterial, MAT_PAINTS, modelMaterial, turfMaterial } from "./materials";
import { MergedMesh } from "./merged-mesh";
import { specsFor } from "./piece-specs";
import { SceneryCache } from "./scenery-cache";
import { layShadows } from "./shadows";
import { TerrainModels } from "./terrain-models";
import { useParts } from "./use-parts";

type Props = { readonly live: LiveStage; readonly stage: Stage };

/** The painted ground, the terrain on it and their shadows, in two draw calls. */
export function Scenery({ live, stage }: Props): ReactElement {
  const { ground, terrain, figures, scale, mat = "grass" } = stage;
  const { width, depth } = stage.size;
  const parts = useParts();
  const { invalidate } = usePicture();
  const [models] = useState(modelMaterial);
  const [turf] = useState(turfMaterial);
  const cache = useMemo(() => new SceneryCache({ width, depth }, parts), [width, depth, parts]);
  const { grid } = cache;
  const specs = useMemo(
    () => specsFor({ ground, terrain, figures, scale }),
    [ground, terrain, figures, scale],
  );
  const scenery = useMemo(() => cache.build(specs), [cache, specs]);
  const [cells, texture] = useMemo(() => {
    const blank = new Uint8ClampedArray(grid.columns * grid.rows * 4);
    const map = new DataTexture(blank, grid.columns, grid.rows);
    map.minFilter = map.magFilter = LinearFilter;
    return [blank, map] as const;
  }, [grid]);

  useLayoutEffect(() => {
    turf.ground = texture;
    turf.perInch.set(grid.perInch / grid.columns, -grid.perInch / grid.rows);
    return () => texture.dispose();
  }, [turf, texture, grid]);

  useLayoutEffect(() => {
    Object.assign(turf, { defines: MAT_PAINTS[mat], needsUpdate: true });
  }, [turf, mat]);

  useLayoutEffect(() => {
    paintGround(cells, grid, ground);
    texture.needsUpdate = true;
    invalidate();
  }, [cells, texture, grid, ground, invalidate]);

  useLayoutEffect(() => {
    layShadows(cells, grid, scenery.shadows);
    texture.needsUpdate = true;
    invalidate();
  }, [cells, texture, grid, scenery, invalidate]);

  useEffect(() => () => [models, turf].forEach(disposeMaterial), [models, turf]);

  return (
    <>
      <TerrainModels live={live} specs={specs} shapes={scenery.models} material={models} />
      <MergedMesh shapes={scenery.turf} material={turf} renderOrder={-3} />
    </>
  );
}
