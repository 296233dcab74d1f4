import { expect, test } from "@playwright/test";
import { press, savedFromMenu, select } from "./player";
import { dragMouse, fromAbove } from "./pointing";
import { atRest, probeWebGl } from "./webgl-probe";

/** Holds back the work that React may put off, the picture's among it, as a slow machine does. */
async function whilePictureLags(page, play) {
  await atRest(page);
  await page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    const held = [];
    MessagePort.prototype.postMessage = function (...message) {
      held.push(() => postMessage.apply(this, message));
    };
    window.catchUp = () => {
      MessagePort.prototype.postMessage = postMessage;
      return held.map((send) => send()).length;
    };
  });
  await play();
  expect(await page.evaluate("catchUp()")).toBeGreaterThan(0);
}

async function threeUnits(page) {
  await probeWebGl(page);
  await page.goto("#/table");
  for (const name of ["Tables", "New table", "Add unit", "Spearman"]) await press(page, name);
  const spots = await fromAbove(page, [15, 10], [35, 10], [55, 10], [5, 2], [45, 20], [35, 30]);
  for (const { x, y } of spots.slice(0, 3)) await page.mouse.click(x, y);
  return spots;
}

test("a drag goes by the tool just chosen, though the picture lags", async ({ page }) => {
  const [, , , from, to] = await threeUnits(page);
  await whilePictureLags(page, async () => {
    await press(page, "Select several");
    await dragMouse(page, from, to);
  });
  await expect(select(page, "Selected")).toContainText("2 things");
});

test("a drag moves the unit under it after a delete, though the picture lags", async ({ page }) => {
  const [, second, , , , dropped] = await threeUnits(page);
  await press(page, "Add unit");
  await select(page, "Selected").selectOption({ label: "Spearmen" });
  await whilePictureLags(page, async () => {
    await press(page, "Delete");
    await dragMouse(page, second, dropped);
  });
  const { units } = JSON.parse(await savedFromMenu(page, "Save table"));
  const depths = units.map(({ models }) => models.reduce((sum, { y }) => sum + y, 0) / models.length);
  expect(depths.map(Math.round)).toEqual([30, 10]);
});
