import type { Page } from "@playwright/test";
import { atRest, figuresDrawn, framesDuring, gpuObjects } from "../browser/webgl-probe";
import { atMost, type Benchmark, median, written } from "./bench";
import { probedPage } from "./probed-page";

const EARLY = 50;
const LATE = 500;
const ROUND = 10;

/** Fires, draws, measures and moves on, letting each table be drawn. Answers with each shot's milliseconds. */
async function playRounds(page: Page, shots: number): Promise<number[]> {
  const times: number[] = [];
  for (let shot = 1; shot <= shots; shot += 1) {
    const began = performance.now();
    await page.getByLabel("Range guess").waitFor();
    await framesDuring(page, 2);
    await page.keyboard.type("24\n\n\n");
    await framesDuring(page, 2);
    await page.keyboard.press("Enter");
    times.push(performance.now() - began);
    if (shot % ROUND === 0) await page.getByRole("button", { name: "Next round" }).press("Enter");
  }
  return times;
}

/** Tables differ in what they hold, so both readings are taken on the same one: the Daily's first. */
async function holdings(page: Page): Promise<{ buffers: number; textures: number; heap: number }> {
  const visit = async (name: string): Promise<void> => {
    await page.getByRole("link", { name }).click();
    await page.getByRole("heading", { name }).waitFor();
  };
  await visit("Daily");
  await atRest(page);
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  const { Buffer: buffers, Texture: textures } = await gpuObjects(page);
  await visit("Practice round");
  return { buffers, textures, heap: usedSize / 1e6 };
}

const benchmark: Benchmark = async ({ browser, url }) => {
  const page = await probedPage(browser);
  // What is held does not depend on the window, and a small one draws 1,000 frames much sooner.
  await page.setViewportSize({ width: 740, height: 360 });
  await page.goto(url);
  await figuresDrawn(page);
  const times = await playRounds(page, EARLY);
  const early = await holdings(page);
  times.push(...(await playRounds(page, LATE - EARLY)));
  const late = await holdings(page);
  await page.close();

  const after = `after ${LATE} dealt shots, against ${EARLY}`;
  const ratio = (name: string, key: keyof typeof early, limit: number, unit = "") =>
    atMost(
      `${name} ${after}`,
      late[key] / early[key],
      limit,
      "×",
      `${written(late[key], unit)} against ${written(early[key], unit)}`,
    );
  return [
    ratio("GPU buffers", "buffers", 1),
    ratio("GPU textures", "textures", 1),
    ratio("heap", "heap", 1.1, "MB"),
    atMost("a whole dealt shot by keyboard, median", median(times) / 1000, 3, "s"),
  ];
};

export default benchmark;
