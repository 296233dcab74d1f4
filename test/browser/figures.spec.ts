import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { button, press, readyMade } from "./player";

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });

test("a figure is painted in its side's colour, and takes a finer model from close by", async ({ page }) => {
  const errors = [];
  page.on(
    "console",
    (message) => /shader|webgl:|miniature/i.test(message.text()) && errors.push(message.text()),
  );
  const tank = { name: "Tank", side: "blue", weapon: "Mortar", models: [{ figure: "tank", x: 36, y: 10 }] };
  const orc = { name: "Orc", side: "red", models: [{ figure: "orc", x: 36, y: 40 }] };
  const table = {
    format: "fall-of-shot/table",
    version: 1,
    name: "Parade",
    size: { width: 72, depth: 48 },
    terrain: [],
    units: [tank, orc],
  };

  await page.goto("./#/table");
  await page.getByRole("button", { name: "Menu" }).click();
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open table" }).click();
  await (await choosing).setFiles({
    name: "parade.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(table)),
  });
  await expect(page.getByText("Parade").first()).toBeVisible();
  const finer = page.waitForResponse(/tank-(middle|near).*\.glb/);
  await page.getByRole("button", { name: "Behind the firer" }).click();
  expect((await finer).ok()).toBe(true);

  async function bluePixels() {
    const picture = await page.getByRole("application", { name: "3D view" }).screenshot();
    const { data } = await sharp(picture).removeAlpha().raw().toBuffer({ resolveWithObject: true });
    return data.filter((red, at) => at % 3 === 0 && data[at + 2] > red + 60 && data[at + 2] > 110).length;
  }
  // More than the rim of the base could give.
  await expect.poll(bluePixels, { timeout: 30_000 }).toBeGreaterThan(3500);
  expect(errors).toEqual([]);
  expect(await page.evaluate(() => performance.getEntriesByName("figures-drawn").length)).toBe(1);
});

test("a miniature that does not load is reported until it comes, and Lean in lasts for one view", async ({
  page,
}) => {
  await page.route(/nebelwerfer-far.*\.glb/, (route) => route.abort());
  await page.goto(`./#/${readyMade("cards", "The oasis, in 15 mm")}`);
  const notice = page.getByRole("alert").filter({ hasText: "Some miniatures did not load" });
  await expect(notice).toBeVisible();
  await page.unrouteAll();
  await notice.getByRole("button", { name: "Try again" }).click();
  await expect(notice).toBeHidden();

  await press(page, "Lean in");
  await expect(button(page, "Lean in")).toHaveAttribute("aria-pressed", "true");
  await press(page, "Overhead");
  await expect(button(page, "Lean in")).toHaveAttribute("aria-pressed", "false");
});
