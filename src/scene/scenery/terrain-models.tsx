import { useFrame } from "@react-three/fiber";
import { type ReactElement, useMemo, useRef, useState } from "react";
import type { Material, Mesh } from "three";
import type { LiveTable } from "../live-table";
import { buildPiece, type Order } from "./build-piece";
import type { Shape } from "./mesher";
import { Shapes } from "./shapes";
import { useParts } from "./use-parts";

type Props = {
  readonly table: LiveTable;
  readonly orders: readonly Order[];
  readonly shapes: readonly Shape[];
  readonly material: Material;
};

/** The terrain's models. While a slow device's camera is dragged, the simplest sculpts stand in their places. */
export function TerrainModels({ table, orders, shapes, material }: Props): ReactElement {
  const parts = useParts();
  const [whole, rough] = [useRef<Mesh>(null), useRef<Mesh>(null)];
  // Most tables are never orbited on a slow device, so their stand-ins are never built.
  const [wanted, setWanted] = useState<Pick<Props, "orders" | "shapes"> | null>(null);
  if (wanted && wanted.shapes !== shapes) setWanted(null);
  const standIns = useMemo(
    () => wanted?.orders.map((order) => buildPiece(order, (name) => parts(name, true)).models),
    [wanted, parts],
  );

  useFrame(() => {
    if (table.sparing && !wanted) setWanted({ orders, shapes });
    if (rough.current) rough.current.visible = table.sparing;
    if (whole.current) whole.current.visible = !(table.sparing && rough.current);
  });

  return (
    <>
      <Shapes ref={whole} shapes={shapes} material={material} order={-4} />
      {standIns && <Shapes ref={rough} shapes={standIns} material={material} order={-4} />}
    </>
  );
}
