import { expect, test } from "@playwright/test";
import { button, guessField, press, readyMade } from "./player";

test.use({ contextOptions: { reducedMotion: "no-preference" }, viewport: { width: 800, height: 600 } });

/** Presses a button from inside the page, and reads the page before any time can pass. */
const wordsJustAfter = (control) =>
  control.evaluate(async (pressed) => {
    pressed.click();
    await Promise.resolve();
    return document.querySelector("main").textContent;
  });

test("no result is on the page until the shell lands, and the next action does not wait", async ({
  page,
}) => {
  const status = page.getByRole("status");
  await page.goto("#/table");
  await page.waitForFunction("performance.getEntriesByName('figures-drawn').length");
  await guessField(page).fill("27.5");
  await press(page, "Fire");
  await expect(status).toContainText("27.5″");
  const placed = await status.textContent();
  const inFlight = await wordsJustAfter(button(page, "Draw card"));
  expect(inFlight).toContain(placed);
  expect(inFlight).toContain("Measure");
  expect(inFlight).not.toContain("Log");
  await expect(page.getByRole("region", { name: "Log" })).toContainText("27.5″");
  expect(inFlight).not.toContain(await status.textContent());

  await press(page, "Next shot");
  await guessField(page).fill("30");
  await page.keyboard.type("\n\n");
  expect(await wordsJustAfter(button(page, "Measure"))).toContain("True distance");

  await page.goto(`#/${readyMade("asl", "ASL: mortar duel")}`);
  await expect(page.getByRole("main")).toContainText("Manned by");
  const fired = await wordsJustAfter(button(page, "Fire"));
  await expect(status).not.toBeEmpty();
  expect(fired).not.toContain(await status.locator("p").last().textContent());
});
