import { useFrame } from "@react-three/fiber";
import { type ReactElement, useEffect, useState } from "react";
import { Group, Vector3 } from "three";
import { rememberLast } from "../../activity/remember";
import type { Stage } from "../../activity/stage";
import type { LiveTable } from "../live-table";
import { boldnessFor } from "../tones";
import { Batch, LAYERS } from "./batch";
import { fillMaterial, strokeMaterial } from "./materials";
import { sketchStage } from "./sketch-stage";

class MarkingMeshes {
  private readonly view = new Vector3();
  private readonly strokes = new Batch("quad", { start: 3, end: 3, paint: 4, pen: 3 });
  private readonly under = new Batch("corner", { position: 3, paint: 4 });
  private readonly over = new Batch("corner", { position: 3, paint: 4 });

  readonly group = new Group().add(
    this.under.mesh(fillMaterial(false), LAYERS.under),
    this.strokes.mesh(strokeMaterial(this.view, true), LAYERS.hiddenStrokes),
    this.strokes.mesh(strokeMaterial(this.view, false), LAYERS.strokes),
    this.over.mesh(fillMaterial(true), LAYERS.over),
    this.over.mesh(fillMaterial(false), LAYERS.over),
  );

  /** A move of the camera alone changes none of this. */
  private readonly fill = rememberLast((stage: Stage, seconds: number): void => {
    const { strokes, under, over } = sketchStage(stage, seconds);
    this.strokes.set(strokes);
    this.under.set(under);
    this.over.set(over);
  });

  update({ stage, seconds, viewSize }: LiveTable): void {
    this.view.set(viewSize.width, viewSize.height, boldnessFor(viewSize));
    this.fill(stage, seconds);
  }

  dispose(): void {
    for (const batch of [this.strokes, this.under, this.over]) batch.dispose();
  }
}

/** Tapes, templates, lines, rings, arcs, outlined bases and lit hexes: five draw calls, however many there are. */
export function Markings({ table }: { readonly table: LiveTable }): ReactElement {
  const [meshes] = useState(() => new MarkingMeshes());
  useEffect(() => () => meshes.dispose(), [meshes]);
  useFrame(() => meshes.update(table));
  return <primitive object={meshes.group} />;
}
