import { expect, test } from "@playwright/test";
import { button, guessField, press } from "./player";
import { expectUsable } from "./usable";

test.use({ viewport: { width: 800, height: 560 } });

const link = (page, name) => page.getByRole("link", { name, exact: true });

test("a summary and a reopened shot survive a reload, and the misses are retried", async ({ page }) => {
  await page.goto("");
  for (let shot = 1; shot <= 10; shot += 1) {
    await expect(page.getByRole("heading", { name: `Shot ${shot} of 10` })).toBeVisible();
    await guessField(page).fill("99");
    for (const name of ["Fire", "Draw card", "Next shot"]) await button(page, name).press("Enter");
  }
  await expect(page.getByText("Eight of ten within 8″")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("status")).toContainText(/Recruit.*Gunner takes 600 points/);
  await expect(page.getByText("Personal best")).toBeVisible();
  await expect(link(page, "Next lesson: Halves and feet")).toHaveAttribute("href", "#/learn/halves");
  await expectUsable(page);

  const distance = await page.getByRole("row").nth(3).getByRole("cell").nth(1).innerText();
  await link(page, "Reopen shot 3").click();
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.querySelector(".reopened-heading")) window.firstShown ??= document.body.textContent;
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.reload();
  await expect(page.getByRole("status")).toContainText(`True distance ${distance} You guessed 99.0″`);
  await expect(page.getByRole("region", { name: "Working" })).toContainText(/across.*deep/);
  expect(await page.evaluate("firstShown")).toMatch(/across.*deep/);
  await expectUsable(page);

  await link(page, "Progress").click();
  await page.getByRole("region", { name: "Past rounds" }).getByText("Practice round").click();
  await expect(page.getByRole("row", { name: /^3 99.0″/ })).toContainText(distance);
  await press(page, "Retry my misses");
  await expect(page.getByText("Like a shot that you missed")).toBeVisible();
  await page.goto("#/practice");
  await expect(page.getByRole("heading", { name: "Practice round Shot 1 of 10" })).toBeVisible();
});

test("a real-table shot is corrected, and the correction undone", async ({ page }) => {
  await page.goto("#/real-table");
  await guessField(page).fill("24");
  await page.getByLabel("Tape reading").fill("250");
  await press(page, "Record shot");
  await page.getByRole("region", { name: "Past rounds" }).getByText("Real table").click();
  await press(page, "Correct shot 1");
  await page.getByLabel("The tape").fill("25");
  await button(page, "Save").click();
  await expect(page.getByRole("row", { name: /^1 24.0″ 25.0″/ })).toBeVisible();
  await expect(page.getByText("the tape read 25.0″")).toBeVisible();
  await expectUsable(page);
  await press(page, "Undo correction");
  await expect(page.getByRole("row", { name: /^1 24.0″ 250.0″/ })).toBeVisible();
});
