import type { Page } from "@playwright/test";
import { openCrowdedTable } from "../browser/crowded-table";
import { atRest, type Frame, framesDuring, takeFrames } from "../browser/webgl-probe";
import { serveBaseline } from "./baselines/serve-baseline";
import { atMost, type Bench, median, type Row, written } from "./bench";
import { probedPage } from "./probed-page";

const FRAMES = 48;
const WARM_UP_FRAMES = 8;
const ROUNDS = 7;
const IDLE_FRAMES_OFFERED = 180;
/** The orbit swings this far to each side and back. */
const SWING = { pixels: 100, radians: 0.55 };

/** Runs `step` in the page once an animation frame, with `swing` going from 0 through 1 and -1 to 0. */
async function swung(page: Page, step: string): Promise<Frame[]> {
  await takeFrames(page);
  await page.evaluate(`(async () => {
    for (let frame = 1; frame <= ${FRAMES}; frame += 1) {
      const swing = Math.sin((frame / ${FRAMES}) * 2 * Math.PI);
      await new Promise(requestAnimationFrame);
      ${step};
    }
  })()`);
  return (await takeFrames(page)).slice(WARM_UP_FRAMES);
}

/** Drags empty space. The moves are made inside the page, so that the test's own delay is not counted. */
async function orbit(page: Page): Promise<Frame[]> {
  const box = await page.getByRole("application", { name: "3D view" }).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  const move = `{ pointerId: 1, buttons: 1, clientX: ${x} + swing * ${SWING.pixels}, clientY: ${y} }`;
  const frames = await swung(
    page,
    `document.querySelector(".table-scene").dispatchEvent(new PointerEvent("pointermove", ${move}))`,
  );
  await page.mouse.up();
  await atRest(page);
  return frames;
}

const msPerFrame = (frames: readonly Frame[]): number =>
  (frames.at(-1).ms - frames[0].ms) / (frames.length - 1);
const most = (frames: readonly Frame[], of: "calls" | "triangles"): number =>
  Math.max(...frames.map((frame) => frame[of]));

/** Opens a table, and answers with the frames of it at rest in the player's view. */
async function opened(page: Page, figures: number): Promise<Frame[]> {
  await openCrowdedTable(page, figures);
  await page.getByRole("button", { name: "Player's view" }).click();
  await atRest(page);
  return (await takeFrames(page)).slice(-1);
}

async function shot(page: Page): Promise<Frame[]> {
  await page.getByLabel("Range guess").fill("36");
  await page.getByLabel("Range guess").press("Enter");
  await page.getByRole("button", { name: "Draw card" }).click();
  await atRest(page);
  return takeFrames(page);
}

export default async function frames({ browser, url }: Bench): Promise<Row[]> {
  const page = await probedPage(browser);
  await page.goto(`${url}#/table`);
  const still = await opened(page, 200);
  const triangles = most(still, "triangles");
  const idle = await framesDuring(page, IDLE_FRAMES_OFFERED);

  const { width, height } = await page.getByRole("application", { name: "3D view" }).boundingBox();
  const baseline = await serveBaseline("bare-three");
  const bare = await probedPage(browser);
  await bare.goto(`${baseline.url}?width=${width}&height=${height}&figures=200&triangles=${triangles}`);
  baseline.close();
  const orbits: Frame[][] = [];
  const bareOrbits: Frame[][] = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    orbits.push(await orbit(page));
    bareOrbits.push(await swung(bare, `drawTurned(-swing * ${SWING.radians})`));
  }
  const [appMs, bareMs] = [orbits, bareOrbits].map((runs) => median(runs.map(msPerFrame)));
  const lowest = Math.min(...orbits.flat().map((frame) => frame.width)) / width;

  const few = [...still, ...orbits.flat(), ...(await shot(page))];
  const many = [...(await opened(page, 2000)), ...(await shot(page))];
  const times = `${written(appMs)} and ${written(bareMs, "ms")}`;
  return [
    atMost("frame time orbiting 200 figures, against bare three.js", appMs / bareMs, 1, "×", times),
    { measure: "resolution while orbiting", figure: `${written(lowest)} a side` },
    atMost("draw calls a frame, 200 figures", most(few, "calls"), 60),
    atMost("draw calls a frame, 2,000 figures", most(many, "calls"), 60),
    atMost("triangles a frame, 200 figures, player's view", triangles, 150_000),
    atMost("frames drawn while idle", idle.length, 0),
  ];
}
