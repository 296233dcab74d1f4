import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { serve } from "../bench/serve";
import { launchOptions } from "./chromium";
import { guessField, press, readyMade, select } from "./player";
import { atRest, probeWebGl } from "./webgl-probe";

const FOLDER = new URL("../../docs/screenshots/", import.meta.url);
const LAPTOP = { viewport: { width: 1280, height: 720 } };

/** Each picture's route, and what is done there first. */
const PICTURES = {
  fire: [
    "table",
    async (page) => {
      await guessField(page).fill("27");
      await press(page, "Fire");
      await press(page, "Draw card");
    },
  ],
  practice: ["practice/daily"],
  preview: [
    readyMade("cards", "The orcs come down"),
    (page) => page.getByRole("tab", { name: "Preview" }).click(),
  ],
  lesson: ["club/indirect-fire/5"],
  hexes: [
    readyMade("lhy", "LHY: the mill wood"),
    async (page) => {
      await select(page, "Mortar").selectOption("80–82 mm platoon");
      await press(page, "Request fire");
      await press(page, "Close look");
    },
  ],
};

mkdirSync(FOLDER, { recursive: true });
const site = await serve(fileURLToPath(new URL("../../dist", import.meta.url)));
const browser = await chromium.launch(launchOptions);
try {
  for (const [name, [route, prepare]] of Object.entries(PICTURES)) {
    const page = await browser.newPage({ ...LAPTOP, reducedMotion: "reduce", serviceWorkers: "block" });
    await probeWebGl(page);
    await page.goto(`${site.url}#/${route}`);
    await atRest(page);
    await prepare?.(page);
    await atRest(page);
    await sharp(await page.screenshot())
      .webp({ quality: 82 })
      .toFile(fileURLToPath(new URL(`${name}.webp`, FOLDER)));
    console.log(`docs/screenshots/${name}.webp`);
    await page.close();
  }
} finally {
  await browser.close();
  site.close();
}
