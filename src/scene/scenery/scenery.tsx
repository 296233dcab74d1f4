import { useThree } from "@react-three/fiber";
import { type ReactElement, useEffect, useLayoutEffect, useMemo, useState } from "react";
import { DataTexture, LinearFilter } from "three";
import type { Stage } from "../../activity/stage";
import type { LiveTable } from "../live-table";
import { paintGround } from "./ground-paint";
import { disposeMaterial, modelMaterial, turfMaterial } from "./materials";
import { ordersFor } from "./orders";
import { layShadows } from "./shadows";
import { Shapes } from "./shapes";
import { TerrainModels } from "./terrain-models";
import { useParts } from "./use-parts";
import { Workshop } from "./workshop";

type Props = Pick<Stage, "size" | "ground" | "terrain" | "figures"> & { readonly table: LiveTable };

/** The painted ground, the terrain on it and their shadows, in two draw calls. */
export function Scenery({ table, size: { width, depth }, ground, terrain, figures }: Props): ReactElement {
  const parts = useParts();
  const invalidate = useThree((state) => state.invalidate);
  const [models] = useState(modelMaterial);
  const [turf] = useState(turfMaterial);
  const workshop = useMemo(() => new Workshop({ width, depth }, parts), [width, depth, parts]);
  const { grid } = workshop;
  const orders = useMemo(() => ordersFor({ ground, terrain, figures }), [ground, terrain, figures]);
  const layout = useMemo(() => workshop.layOut(orders), [workshop, orders]);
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
    paintGround(cells, grid, ground);
    texture.needsUpdate = true;
    invalidate();
  }, [cells, texture, grid, ground, invalidate]);

  useLayoutEffect(() => {
    layShadows(cells, grid, layout.shadows);
    texture.needsUpdate = true;
    invalidate();
  }, [cells, texture, grid, layout, invalidate]);

  useEffect(() => () => [models, turf].forEach(disposeMaterial), [models, turf]);

  return (
    <>
      <TerrainModels table={table} orders={orders} shapes={layout.models} material={models} />
      <Shapes shapes={layout.turf} material={turf} order={-3} />
    </>
  );
}
