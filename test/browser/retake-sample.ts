import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { serve } from "../bench/serve";
import { launchOptions } from "./chromium";
import { CORNERS, photographTable, STAGE, TABLE } from "./photographer";

const FOLDER = new URL("../../src/modes/photo/sample/", import.meta.url);

const site = await serve(fileURLToPath(new URL("../../dist", import.meta.url)));
const browser = await chromium.launch(launchOptions);
try {
  const viewport = { width: 2000, height: 1250 };
  const page = await browser.newPage({ viewport, reducedMotion: "reduce", serviceWorkers: "block" });
  const { png, pixelOf } = await photographTable(page, site.url);
  await sharp(png)
    .webp({ quality: 72 })
    .toFile(fileURLToPath(new URL("picture.webp", FOLDER)));
  const mark = (point) => ({ x: Math.round(pixelOf(point).x), y: Math.round(pixelOf(point).y) });
  const [nearLeft, nearRight, farRight, farLeft] = CORNERS.map(mark);
  const bases = STAGE.figures.filter(({ ref, z }) => ref.model === 0 && z === 0).map(mark);
  const marks = { size: TABLE.size, nearLeft, nearRight, farRight, farLeft, bases };
  writeFileSync(new URL("marks.json", FOLDER), JSON.stringify(marks));
} finally {
  await browser.close();
  site.close();
}
