import type { Stage } from "../../activity/stage";
import type { LiveStage } from "../live-stage";
import { hasPointer } from "../marked-figures";
import { boldnessFor } from "../tones";
import { paintBadges } from "./badges";
import { paintBursts } from "./bursts";
import { paintLabels } from "./labels";
import { type Box, boundsOf, type OverlayFrame, type Painter } from "./painter";

type Layer = {
  neededBy(stage: Stage): unknown;
  /** Set once it has loaded. */
  paint?: Painter;
  load?(): Promise<{ default: Painter }>;
};

/** From the bottom up. The first shot needs none of those that are loaded. */
const LAYERS: readonly Layer[] = [
  { neededBy: (stage) => stage.hexes, load: () => import("./hex-labels") },
  { neededBy: (stage) => stage.marks?.length, paint: paintBadges },
  { neededBy: (stage) => stage.arcs?.length, paint: paintBursts },
  { neededBy: (stage) => stage.counters?.length, load: () => import("./counters") },
  { neededBy: (stage) => stage.handles?.length, load: () => import("./handles") },
  { neededBy: (stage) => stage.caption, load: () => import("./caption") },
  { neededBy: (stage) => stage.labels?.length || stage.marks?.length, paint: paintLabels },
];

/** Room for outlines and shadows outside the boxes that painters report. */
const MARGIN_PIXELS = 16;

const layersOf = (stage: Stage): Layer[] => LAYERS.filter((layer) => layer.neededBy(stage));

/** Loads what a stage needs. It answers whether there was anything to wait for. */
export async function loadOverlay(stage: Stage): Promise<boolean> {
  const missing = layersOf(stage).filter((layer) => !layer.paint);
  const loads = missing.map(async (layer) => {
    layer.paint = (await layer.load?.())?.default;
  });
  await Promise.all(loads);
  return missing.length > 0;
}

/** Answers with the part of the view that it painted on. */
function paintLayers(pen: CanvasRenderingContext2D, { stage, lens, seconds }: LiveStage): Box {
  const boldness = boldnessFor(lens);
  const frame: OverlayFrame = { pen, lens, stage, seconds, boldness, taken: [], lettered: [], painted: [] };
  for (const { paint } of layersOf(stage)) {
    pen.save();
    pen.scale(pen.canvas.width / lens.width, pen.canvas.height / lens.height);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    paint?.(frame);
    pen.restore();
  }
  const boxes = [...frame.taken, ...frame.painted];
  return boundsOf(boxes.flatMap((box) => [box, { x: box.x + box.width, y: box.y + box.height }]));
}

/** Paints the flat canvas over the 3D picture, which holds text and whatever keeps one size on screen. */
export function paintOverlay(canvas: HTMLCanvasElement, live: LiveStage, pixelRatio: number): void {
  // While a slow device is orbited, the rings round their bases are enough to show the firer and the target.
  const { stage, simplifying } = live;
  const onlyPointers = simplifying && stage.marks?.every(hasPointer);
  canvas.hidden = layersOf(onlyPointers ? { ...stage, marks: [] } : stage).length === 0;
  // Painting a few small things is quicker without the GPU than with a slow one.
  const pen = canvas.hidden ? null : canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return;
  const width = Math.round(live.viewSize.width * pixelRatio);
  const height = Math.round(live.viewSize.height * pixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.clearRect(0, 0, width, height);
  const used = paintLayers(pen, live);
  // A browser blends every pixel of the overlay that it shows, even the clear ones.
  const edges = [
    used.y - MARGIN_PIXELS,
    used.x + used.width + MARGIN_PIXELS,
    used.y + used.height + MARGIN_PIXELS,
    used.x - MARGIN_PIXELS,
  ];
  canvas.style.clip = `rect(${edges.map((edge) => `${Math.round(edge)}px`).join()})`;
}

/** The 3D picture and its overlay as one PNG. The picture must have been drawn in this same task. */
export function snapshotOf(picture: HTMLCanvasElement, live: LiveStage): Promise<Blob> {
  const { width, height } = picture;
  const print = Object.assign(document.createElement("canvas"), { width, height });
  const pen = print.getContext("2d");
  if (pen) {
    pen.drawImage(picture, 0, 0);
    paintLayers(pen, live);
  }
  return new Promise((resolve, reject) =>
    print.toBlob((png) => (png && pen ? resolve(png) : reject(new Error("The picture could not be made")))),
  );
}
