import type { Browser, BrowserContext, Page } from "@playwright/test";
import { writeRecordJson } from "../../src/library/record/record-json";
import { figuresDrawn, probeWebGl } from "../browser/webgl-probe";
import { simulateRounds } from "../coach/simulated-player";
import { atMost, type Bench, median, type Row, written } from "./bench";

const SIZES = [0, 10_000, 100_000];
const VISITS = 5;

/** The page's own clock, from the start of navigation until it shows the record's size and its plots. */
const progressShown = async (page: Page, shots: number): Promise<number> =>
  (
    await page.waitForFunction(
      (size) =>
        document.querySelector("h1 + p")?.textContent === size &&
        document.querySelector("svg[role=img]") !== null &&
        performance.now(),
      `${shots.toLocaleString("en")} shots`,
    )
  ).jsonValue() as Promise<number>;

/** A browser profile whose record came in through the Import button. */
async function profileWith(browser: Browser, url: string, shots: number): Promise<BrowserContext> {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  context.setDefaultTimeout(180_000);
  const page = await context.newPage();
  await page.goto(`${url}#/progress`);
  if (shots > 0) {
    const buffer = Buffer.from(
      writeRecordJson({ rounds: simulateRounds({ shots, bias: { depth: -12 } }), damaged: [] }),
    );
    await page
      .getByLabel("Import record")
      .setInputFiles({ name: "record.json", mimeType: "application/json", buffer });
    await progressShown(page, shots);
  }
  await page.close();
  return context;
}

async function visit(
  context: BrowserContext,
  address: string,
  shown: (page: Page) => Promise<number>,
): Promise<number> {
  const page = await context.newPage();
  await probeWebGl(page);
  await page.goto(address);
  const ms = await shown(page);
  await page.close();
  return ms;
}

async function firstShotShown(page: Page): Promise<number> {
  const field = await page.waitForFunction(
    () => document.activeElement?.matches("input") && performance.now(),
  );
  return Math.max(Number(await field.jsonValue()), await figuresDrawn(page));
}

export default async function record({ browser, url }: Bench): Promise<Row[]> {
  const contexts: BrowserContext[] = [];
  for (const shots of SIZES) contexts.push(await profileWith(browser, url, shots));
  const [empty, small, large] = contexts;
  const times = { small: [], large: [], emptyShot: [], largeShot: [] } as Record<string, number[]>;
  // The records take turns, so that a busy spell on the machine falls on them all.
  for (let turn = 0; turn < VISITS; turn += 1) {
    times.small.push(await visit(small, `${url}#/progress`, (page) => progressShown(page, SIZES[1])));
    times.large.push(await visit(large, `${url}#/progress`, (page) => progressShown(page, SIZES[2])));
    times.emptyShot.push(await visit(empty, url, firstShotShown));
    times.largeShot.push(await visit(large, url, firstShotShown));
  }
  const ratio = (measure: string, over: number[], under: number[], limit: number): Row =>
    atMost(
      measure,
      median(over) / median(under),
      limit,
      "×",
      `${written(median(over))} and ${written(median(under), "ms")}`,
    );
  return [
    ratio("Progress with 100,000 shots against 10,000", times.large, times.small, 12),
    // The same time, but for the noise between two sets of five visits.
    ratio("first shot with 100,000 shots on record against none", times.largeShot, times.emptyShot, 1.2),
  ];
}
