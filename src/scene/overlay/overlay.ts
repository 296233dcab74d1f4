import type { Stage } from "../../activity/stage";
import type { LiveTable } from "../live-table";
import { boldnessFor } from "../tones";
import { paintBadges } from "./badges";
import { paintBursts } from "./bursts";
import { paintLabels } from "./labels";
import { type Box, boundsOf, type Easel, type Painter } from "./painter";

type Layer = {
  neededBy(stage: Stage): unknown;
  /** Set once it has loaded. */
  paint?: Painter;
  load?(): Promise<{ default: Painter }>;
  loading?: Promise<void>;
};

/** From the bottom up. The first shot needs none of those that are loaded. */
const LAYERS: readonly Layer[] = [
  { neededBy: (stage) => stage.hexes, load: () => import("./hex-labels") },
  { neededBy: (stage) => stage.marks?.length, paint: paintBadges },
  { neededBy: (stage) => stage.arcs?.length, paint: paintBursts },
  { neededBy: (stage) => stage.counters?.length, load: () => import("./counters") },
  { neededBy: (stage) => stage.handles?.length, load: () => import("./handles") },
  { neededBy: (stage) => stage.labels?.length || stage.marks?.length, paint: paintLabels },
];

/** Room for outlines and shadows outside the boxes that painters report. */
const MARGIN_PIXELS = 16;

const layersOf = (stage: Stage): Layer[] => LAYERS.filter((layer) => layer.neededBy(stage));

/** Loads what a stage needs. It answers whether there was anything to wait for. */
export async function loadOverlay(stage: Stage): Promise<boolean> {
  const missing = layersOf(stage).filter((layer) => !layer.paint);
  const loads = missing.map((layer) => {
    layer.loading ??= layer.load?.().then((loaded) => {
      layer.paint = loaded.default;
    });
    return layer.loading;
  });
  await Promise.all(loads);
  return missing.length > 0;
}

/** Answers with the part of the view that it painted on. */
function paintLayers(pen: CanvasRenderingContext2D, { stage, lens, seconds }: LiveTable): Box {
  const easel: Easel = {
    pen,
    lens,
    stage,
    seconds,
    boldness: boldnessFor(lens),
    taken: [],
    lettered: [],
    painted: [],
  };
  for (const { paint } of layersOf(stage)) {
    pen.save();
    pen.scale(pen.canvas.width / lens.width, pen.canvas.height / lens.height);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    paint?.(easel);
    pen.restore();
  }
  const boxes = [...easel.taken, ...easel.painted];
  return boundsOf(boxes.flatMap((box) => [box, { x: box.x + box.width, y: box.y + box.height }]));
}

/** Paints the flat canvas over the 3D picture, which holds text and whatever keeps one size on screen. */
export function paintOverlay(canvas: HTMLCanvasElement, table: LiveTable, pixelRatio: number): void {
  canvas.hidden = layersOf(table.stage).length === 0;
  // Painting a few small things is quicker without the GPU than with a slow one.
  const pen = canvas.hidden ? null : canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return;
  const width = Math.round(table.viewSize.width * pixelRatio);
  const height = Math.round(table.viewSize.height * pixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.clearRect(0, 0, width, height);
  const used = paintLayers(pen, table);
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
export function photograph(picture: HTMLCanvasElement, table: LiveTable): Promise<Blob> {
  const print = Object.assign(document.createElement("canvas"), {
    width: picture.width,
    height: picture.height,
  });
  const pen = print.getContext("2d");
  if (pen) {
    pen.drawImage(picture, 0, 0);
    paintLayers(pen, table);
  }
  return new Promise((resolve, reject) =>
    print.toBlob((png) => (png && pen ? resolve(png) : reject(new Error("The picture could not be made")))),
  );
}
