import { expect, test } from "@playwright/test";
import { button, FARM, openTable, press } from "./player";

test("Best shot runs in a worker, can be cancelled, and goes on to expected losses", async ({ page }) => {
  await page.goto("#/table");
  await openTable(page, FARM);
  await page.getByRole("tab", { name: "Preview" }).click();
  // Pressed in the page, since so small a search is over before a second click could arrive.
  await button(page, "Best spot").evaluate(async (start: HTMLElement) => {
    start.click();
    await Promise.resolve();
    (document.querySelector("progress + button") as HTMLElement).click();
  });
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.getByRole("status")).not.toContainText("Best spot");

  const [worker] = await Promise.all([page.waitForEvent("worker"), press(page, "Best shot")]);
  expect(worker.url()).toContain("search-worker");
  await expect(page.getByRole("status")).toContainText("Best shot: declare");
  await press(page, "Most expected losses");
  await expect(page.getByRole("status")).toContainText("After the card, expect");
});
