import { useFrame } from "@react-three/fiber";
import type { ReactElement } from "react";
import { Group, Vector3 } from "three";
import { rememberLast } from "../../activity/remember";
import type { Stage } from "../../activity/stage";
import type { LiveStage } from "../live-stage";
import { boldnessFor } from "../tones";
import { useDisposable } from "../use-disposable";
import { fillMaterial, strokeMaterial } from "./materials";
import { sketchStage } from "./sketch-stage";
import { LAYERS, VertexBatch } from "./vertex-batch";

class MarkingMeshes {
  private readonly view = new Vector3();
  private readonly strokes = new VertexBatch("quad", { start: 3, end: 3, paint: 4, stroke: 3 });
  private readonly under = new VertexBatch("corner", { position: 3, paint: 4 });
  private readonly over = new VertexBatch("corner", { position: 3, paint: 4 });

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

  update({ stage, seconds, viewSize }: LiveStage): void {
    this.view.set(viewSize.width, viewSize.height, boldnessFor(viewSize));
    this.fill(stage, seconds);
  }

  dispose(): void {
    for (const batch of [this.strokes, this.under, this.over]) batch.dispose();
  }
}

/** Tapes, templates, lines, rings, arcs, outlined bases and lit hexes: five draw calls, however many there are. */
export function Markings({ live }: { readonly live: LiveStage }): ReactElement {
  const meshes = useDisposable(() => new MarkingMeshes());
  useFrame(() => meshes.update(live));
  return <primitive object={meshes.group} />;
}
