import { Group, Vector3 } from "three";
import { rememberLast } from "../../activity/remember";
import type { Stage } from "../../activity/stage";
import type { LiveStage } from "../live-stage";
import { useInScene } from "../picture-frame";
import { boldnessFor } from "../tones";
import { useDisposable } from "../use-disposable";
import { fillMaterial, strokeMaterial } from "./materials";
import type { Sketch } from "./sketch";
import { LAYERS, VertexBatch } from "./vertex-batch";

type Sketcher = (stage: Stage, seconds: number) => Sketch;

const LISTS = ["strokes", "under", "over", "onBases", "solid"] as const;

class MarkingMeshes {
  private readonly view = new Vector3();
  private readonly strokes = new VertexBatch("quad", { start: 3, end: 3, paint: 4, stroke: 3 });
  private readonly under = new VertexBatch("corner", { position: 3, paint: 4 });
  private readonly over = new VertexBatch("corner", { position: 3, paint: 4 });
  private readonly onBases = new VertexBatch("corner", { position: 3, paint: 4 });
  private readonly solid = new VertexBatch("corner", { position: 3, paint: 4 });

  readonly group = new Group().add(
    this.solid.mesh(Object.assign(fillMaterial(false), { transparent: false, depthWrite: true }), 0),
    this.under.mesh(fillMaterial(false), LAYERS.under),
    this.onBases.mesh(fillMaterial(true, 0.3, true), LAYERS.onBases),
    this.onBases.mesh(fillMaterial(false, 1, true), LAYERS.onBases),
    this.strokes.mesh(strokeMaterial(this.view, true), LAYERS.hiddenStrokes),
    this.strokes.mesh(strokeMaterial(this.view, false), LAYERS.strokes),
    this.over.mesh(fillMaterial(true), LAYERS.over),
    this.over.mesh(fillMaterial(false), LAYERS.over),
  );

  /** A move of the camera alone changes none of this. */
  private readonly fill = rememberLast((sketch: Sketcher, stage: Stage, seconds: number): void => {
    const sketched = sketch(stage, seconds);
    for (const list of LISTS) this[list].set(sketched[list]);
  });

  update({ stage, seconds, viewSize }: LiveStage, sketch: Sketcher): void {
    this.view.set(viewSize.width, viewSize.height, boldnessFor(viewSize));
    this.fill(sketch, stage, seconds);
  }

  dispose(): void {
    for (const list of LISTS) this[list].dispose();
  }
}

type Props = { readonly live: LiveStage; readonly sketch: Sketcher };

/** Whatever `sketch` draws, in at most eight draw calls. */
export function Markings({ live, sketch }: Props): null {
  const meshes = useDisposable(() => new MarkingMeshes());
  useInScene(meshes.group, () => meshes.update(live, sketch));
  return null;
}
