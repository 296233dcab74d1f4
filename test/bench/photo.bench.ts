import { readFileSync } from "node:fs";
import sharp from "sharp";
import { atMost, type Bench, median, type Row, written } from "./bench";

const RUNS = 5;
const SAMPLE = new URL("../../src/modes/photo/sample/picture.webp", import.meta.url);

type Opening = { readonly ms: number; readonly longestGapMs: number };

/** From choosing the file until the picture is on the page, and for a second more, while it is drawn and saved. */
const WATCH_OPENING = `window.opened = new Promise((resolve) => {
  document.addEventListener("change", () => {
    const start = performance.now();
    let [last, longestGapMs, ms] = [start, 0, 0];
    const frame = () => {
      const now = performance.now();
      longestGapMs = Math.max(longestGapMs, now - last);
      last = now;
      if (document.querySelector(".photo-view img")?.complete) ms ||= now - start;
      if (ms && now - start > ms + 1000) resolve({ ms, longestGapMs });
      else requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }, { capture: true, once: true });
}); undefined`;

/** With a sensor's noise, so that it is as large and as slow as a camera's. */
async function cameraPicture(): Promise<Buffer> {
  const size = { width: 4000, height: 3000 };
  const noise = { type: "gaussian", mean: 128, sigma: 20 } as const;
  return sharp(readFileSync(SAMPLE))
    .resize(size)
    .composite([{ input: { create: { ...size, channels: 3, background: "grey", noise } }, blend: "overlay" }])
    .jpeg({ quality: 90 })
    .toBuffer();
}

export default async function photo({ browser, url }: Bench): Promise<Row[]> {
  const buffer = await cameraPicture();
  const runs: Opening[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
    await page.goto(`${url}#/photo`);
    const input = page.getByLabel("Choose a picture");
    await input.waitFor();
    await page.evaluate(WATCH_OPENING);
    await input.setInputFiles({ name: "table.jpg", mimeType: "image/jpeg", buffer });
    await page.getByRole("button", { name: "Near left" }).waitFor();
    runs.push(await page.evaluate<Opening>("window.opened"));
    await page.close();
  }
  const what = `Photograph, 12 megapixels (${written(buffer.length / 2 ** 20, "MB")})`;
  return [
    { measure: `${what}: time to open`, figure: written(median(runs.map(({ ms }) => ms)), "ms") },
    atMost(`${what}: longest wait for a frame`, median(runs.map((run) => run.longestGapMs)), 200, "ms"),
  ];
}
