import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { serve } from "../bench/serve";
import { launchOptions } from "./chromium";
import { atRest, probeWebGl } from "./webgl-probe";

const FOLDER = new URL("../../src/modes/club/ui/pictures/", import.meta.url);

/** Each lesson's slug, and the step that stands for it. One that is not here shows a plan of its table. */
const STEPS = {
  "how-to-guess": 5,
  "indirect-fire": 5,
  "direct-fire": 1,
  "d-i-or-di": 1,
  cannon: 4,
  "asl-spotters": 3,
  "lhy-mortars": 4,
};

/** Words in a picture could not follow the player's unit. */
const TABLE_ALONE = ".over-table, .view-bar, .table-scene-overlay { visibility: hidden }";

const wanted = process.argv.slice(2);
mkdirSync(FOLDER, { recursive: true });
const site = await serve(fileURLToPath(new URL("../../dist", import.meta.url)));
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({
    viewport: { width: 1100, height: 640 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  await probeWebGl(page);
  for (const [slug, step] of Object.entries(STEPS)) {
    if (wanted.length > 0 && !wanted.includes(slug)) continue;
    await page.goto("about:blank");
    await page.goto(`${site.url}#/club/${slug}/${step}`);
    await atRest(page);
    await sharp(await page.locator("canvas").first().screenshot({ style: TABLE_ALONE }))
      .resize(560, 315)
      .webp({ quality: 68 })
      .toFile(fileURLToPath(new URL(`${slug}.webp`, FOLDER)));
    console.log(`${slug}.webp`);
  }
} finally {
  await browser.close();
  site.close();
}
