import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const select = (page, name) => page.getByRole("combobox", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const guessField = (page) => page.getByLabel("Range guess", { exact: true });

/** The panel works without the picture, which is most of a page's cost. Takes a page or a context. */
export const withoutScene = (browsing) =>
  browsing.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });

export const FARM = JSON.parse(readFileSync(new URL("../frozen/table-1.json", import.meta.url), "utf8"));

export const chooseFile = (page, buffer, name = "table.json") =>
  page.getByLabel("Open table").setInputFiles({ name, mimeType: "application/json", buffer });

/** Opens a table whose last unit's name is not on the page yet, and waits for it. */
export async function openTable(page, table) {
  await chooseFile(page, Buffer.from(JSON.stringify(table)));
  await expect(select(page, "Target")).toContainText(table.units.at(-1).name);
}

/** Presses Tab until the control has the focus. */
export async function tabTo(page, control) {
  for (let presses = 0; presses < 60; presses += 1) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab never reaches the control");
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

/** Saves something from Table mode's menu. */
export async function savedFromMenu(page, name) {
  await press(page, "Menu");
  return downloaded(page, name);
}

/** The route that opens a ready-made table. */
export const readyMade = (system, name) => `table/ready/${system}/${encodeURIComponent(name)}`;
