import type { CDPSession, Page } from "@playwright/test";
import { atRest, figuresDrawn, framesDuring, gpuObjects, takeFrames } from "../browser/webgl-probe";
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

/** The share of the heap that is V8's compiled code, which grows as hot functions are optimised. */
async function compiledBytes(session: CDPSession): Promise<number> {
  const chunks: string[] = [];
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await session.send("HeapProfiler.takeHeapSnapshot");
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf("code"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) if (nodes[at] === code) bytes += nodes[at + size];
  return bytes;
}

type Holdings = Record<"buffers" | "textures" | "heap" | "data", number>;

/** Tables differ in what they hold, so both readings are taken on the same one: the Daily's first. */
async function holdings(page: Page): Promise<Holdings> {
  const visit = async (name: string): Promise<void> => {
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("link", { name }).click();
    await page.getByRole("heading", { name }).waitFor();
  };
  await visit("Daily");
  await atRest(page);
  // The probe's own list of frames is on the same heap.
  await takeFrames(page);
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const compiled = await compiledBytes(session);
  await session.detach();
  const { Buffer: buffers, Texture: textures } = await gpuObjects(page);
  await visit("Practice round");
  return { buffers, textures, heap: usedSize / 1e6, data: (usedSize - compiled) / 1e6 };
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
    ratio("heap less compiled code", "data", 1.1, "MB"),
    atMost("a whole dealt shot by keyboard, median", median(times) / 1000, 3, "s"),
  ];
};

export default benchmark;
