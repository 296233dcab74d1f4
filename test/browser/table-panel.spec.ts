import { expect, test } from "@playwright/test";
import { readyMade, select, withoutScene } from "./player";

test("a long title is whole, and the bars of a wide spread stand on one line", async ({ page }) => {
  await withoutScene(page);
  await page.goto(`#/${readyMade("fantasy", "Fantasy: knights on the flank")}`);
  const title = page.getByRole("heading", { name: "knights on the flank" });
  const cutOff = (h) => Math.max(h.scrollWidth - h.clientWidth, h.scrollHeight - h.clientHeight);
  expect(await title.evaluate(cutOff)).toBeLessThan(4);
  await select(page, "Firer").selectOption({ label: "Stone thrower" });
  await select(page, "Target").selectOption({ label: "Men-at-arms" });
  await page.getByRole("tab", { name: "Preview" }).click();
  await expect(page.locator(".spread.red")).toContainText(/\d\d–\d\d/);
  const feet = await page
    .locator(".spread.red .bar")
    .evaluateAll((bars) => bars.map((bar) => Math.round(bar.getBoundingClientRect().bottom)));
  expect(new Set(feet).size).toBe(1);
});
