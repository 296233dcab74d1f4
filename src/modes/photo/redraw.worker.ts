// Decoding, scaling and encoding a camera's picture would hold the page still for most of a second.
import type { Frame } from "../../table/photograph";

/** Drawn afresh, and so with none of the file's metadata. */
export type Redrawn = { readonly frame: Frame; readonly jpeg: string; readonly thumbnail: string };

const LONGEST_SIDE = { picture: 2560, thumbnail: 240 };
const QUALITY = 0.88;

function scaled(source: ImageBitmap | OffscreenCanvas, longest: number): OffscreenCanvas {
  const scale = Math.min(1, longest / Math.max(source.width, source.height));
  const side = (pixels: number): number => Math.max(1, Math.round(pixels * scale));
  const canvas = new OffscreenCanvas(side(source.width), side(source.height));
  // A canvas that is to be read stays off the graphics card, where it would hold up the page's frames.
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  if (!context) throw new Error("There is no canvas to draw on");
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}

async function dataUrlOf(canvas: OffscreenCanvas): Promise<string> {
  const blob = await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

async function redraw(file: Blob): Promise<Redrawn> {
  const picture = scaled(await createImageBitmap(file), LONGEST_SIDE.picture);
  return {
    frame: { width: picture.width, height: picture.height },
    jpeg: await dataUrlOf(picture),
    thumbnail: await dataUrlOf(scaled(picture, LONGEST_SIDE.thumbnail)),
  };
}

addEventListener("message", async ({ data }: MessageEvent<Blob>) =>
  postMessage(await redraw(data).catch(() => null)),
);
