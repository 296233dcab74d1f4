import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";

/** `width` is the drawing buffer's, and `mostInstances` the most that one call drew. */
export type Frame = { ms: number; calls: number; triangles: number; mostInstances: number; width: number };

/** Counts WebGL calls from outside the app. Call it before the page is opened. */
export async function probeWebGl(page: Page): Promise<void> {
  await page.addInitScript({ path: fileURLToPath(new URL("count-webgl-calls.js", import.meta.url)) });
}

/** The frames drawn since this was last asked. */
export const takeFrames = (page: Page): Promise<Frame[]> => page.evaluate("webglProbe.frames.splice(0)");

/** How many of each the page has made and not deleted. A geometry is a few buffers. */
export const gpuObjects = (page: Page): Promise<Record<"Buffer" | "Texture" | "Program", number>> =>
  page.evaluate("webglProbe.alive");

/** Waits for the first frame that shows figures, and answers with its milliseconds since the page was asked for. */
export async function figuresDrawn(page: Page): Promise<number> {
  await page.waitForFunction("webglProbe.figuresDrawnMs", null, { polling: 100, timeout: 120_000 });
  return page.evaluate("webglProbe.figuresDrawnMs");
}

/** The frames drawn while the browser offers `count` of them. */
export async function framesDuring(page: Page, count: number): Promise<Frame[]> {
  return page.evaluate(`(async () => {
    const before = webglProbe.frames.length;
    for (let frame = 0; frame < ${count}; frame += 1) await new Promise(requestAnimationFrame);
    return webglProbe.frames.slice(before);
  })()`);
}

/** Waits for the fine picture of a table at rest and a short quiet after it. A table that never rests times out. */
export async function atRest(page: Page): Promise<void> {
  await figuresDrawn(page);
  const fine =
    "document.querySelector('.table-scene canvas').width > document.querySelector('.table-scene').clientWidth";
  for (let tries = 0; tries < 20; tries += 1) {
    await page.waitForFunction(fine, null, { timeout: 60_000 });
    if ((await framesDuring(page, 30)).length === 0 && (await page.evaluate(fine))) return;
  }
  throw new Error("The table keeps drawing frames");
}
