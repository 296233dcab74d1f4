import { expect, type Page, test } from "@playwright/test";
import { playersView } from "../../src/table/viewpoint";
import { crowdedTable, openCrowdedTable } from "./crowded-table";
import { pixelOf } from "./pointing";
import { atRest, framesDuring, gpuObjects, probeWebGl, takeFrames } from "./webgl-probe";

const viewOf = (page: Page) => page.getByRole("application", { name: "3D view" });

async function openTable(page: Page, figures: number): Promise<void> {
  await openCrowdedTable(page, figures);
  await page.getByRole("button", { name: "Player's view" }).click();
  await atRest(page);
}

/** Where the red tank is in the player's view. */
async function tankPixel(page: Page): Promise<[number, number]> {
  const { size, units } = crowdedTable(200);
  const [tank] = units.find(({ name }) => name === "red tank").models;
  const { x, y } = await pixelOf(page, playersView(size), size, { ...tank, z: 1.6 });
  return [x, y];
}

const target = (page: Page) => page.getByLabel("Target", { exact: true }).locator("option:checked");

test.beforeEach(async ({ page }) => {
  await probeWebGl(page);
  await page.goto("#/table");
  await openTable(page, 200);
});

test("an idle table draws no frames, even under the mouse, and figures are instanced", async ({ page }) => {
  const few = (await takeFrames(page)).at(-1);
  await page.mouse.move(...(await tankPixel(page)), { steps: 5 });
  await expect(viewOf(page)).toHaveCSS("cursor", "pointer");
  await framesDuring(page, 90);
  expect(await takeFrames(page)).toEqual([]);

  const objects = await gpuObjects(page);
  await openTable(page, 2000);
  const many = (await takeFrames(page)).at(-1);
  expect(many.triangles).toBeGreaterThan(few.triangles);
  expect(Math.max(few.calls, many.calls)).toBeLessThanOrEqual(60);

  await openTable(page, 200);
  expect(await gpuObjects(page)).toEqual(objects);
});

test("a drag orbits at a lower resolution and detail, picks nothing, and leaves the cursor in the guess", async ({
  page,
}) => {
  const [x, y] = await tankPixel(page);
  const { width } = await viewOf(page).boundingBox();
  await page.getByLabel("Range guess").focus();
  await takeFrames(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 200, y, { steps: 4 });
  // The simpler scenery is built on the first move, so the last is given a frame of its own.
  await framesDuring(page, 5);
  await page.mouse.move(x + 201, y);
  await framesDuring(page, 2);
  await page.mouse.up();
  await atRest(page);
  const frames = await takeFrames(page);
  const lastMoving = frames.findLast((frame) => frame.width < width);
  expect(lastMoving.triangles).toBeLessThan(frames.at(-1).triangles * 0.8);
  const shares = frames.map((frame) => frame.width / width);
  expect(Math.min(...shares)).toBeCloseTo(0.7, 2);
  expect(shares.at(-1)).toBeGreaterThanOrEqual(1);
  await expect(page.getByLabel("Range guess")).toBeFocused();

  await page.mouse.click(x, y);
  await expect(target(page)).not.toHaveText("red tank");
  await page.getByRole("button", { name: "Player's view" }).click();
  await atRest(page);
  await page.mouse.click(x, y);
  await expect(target(page)).toHaveText("red tank");
});

test("keys, the wheel and two fingers move the camera, and Page Down does not", async ({ page }) => {
  const [x, y] = await tankPixel(page);
  const session = await page.context().newCDPSession(page);
  const touch = (type, spread?: number) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: spread ? [-spread, spread].map((aside, id) => ({ x: x + aside, y: y + 40, id })) : [],
    });
  const moves = [
    () => page.keyboard.press("ArrowLeft"),
    () => page.keyboard.press("Shift+ArrowUp"),
    () => page.keyboard.press("+"),
    () => page.mouse.move(x, y).then(() => page.mouse.wheel(0, 200)),
    () =>
      touch("touchStart", 30)
        .then(() => touch("touchMove", 60))
        .then(() => touch("touchEnd")),
  ];
  await viewOf(page).focus();
  const picture = async () => (await viewOf(page).screenshot()).toString("base64");
  const seen = [await picture()];
  for (const move of moves) {
    await move();
    await atRest(page);
    seen.push(await picture());
  }
  expect(new Set(seen).size).toBe(moves.length + 1);

  await takeFrames(page);
  await page.keyboard.press("PageDown");
  await page.getByLabel("Range guess").press("ArrowLeft");
  await framesDuring(page, 10);
  expect(await takeFrames(page)).toEqual([]);
});
