import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { distanceBetween } from "../../src/table/plane";
import { CORNERS, photographTable, STAGE } from "./photographer";
import { button, downloaded, guessField, press, select } from "./player";
import { expectUsable } from "./usable";

const CORNER_NAMES = ["Near left", "Near right", "Far right", "Far left"];
const BASES = STAGE.figures.filter(({ ref, z }) => ref.model === 0 && z === 0);
const PAIRS = BASES.flatMap((from, at) => BASES.slice(at + 1).map((to) => [from, to]))
  .filter(([from, to]) => distanceBetween(from, to) >= 12)
  .slice(0, 10);

let taken: Awaited<ReturnType<typeof photographTable>>;

test.beforeAll(async ({ browser, baseURL }) => {
  const page = await browser.newPage({ viewport: { width: 1400, height: 880 }, serviceWorkers: "block" });
  taken = await photographTable(page, baseURL);
  await page.close();
});

const choose = (page, buffer, name) =>
  page.getByLabel("Choose a picture").setInputFiles({ name, mimeType: "image/jpeg", buffer });

const status = (page) => page.getByRole("status");

/** Drags a handle to where the picture shows a point of the table, to the nearest pixel of the screen. */
async function drag(page, name, point) {
  const grip = await button(page, name).boundingBox();
  const picture = await page.getByRole("img", { name: "The table" }).boundingBox();
  const { x, y } = taken.pixelOf(point);
  await page.mouse.move(grip.x + grip.width / 2, grip.y + grip.height / 2);
  await page.mouse.down();
  await page.mouse.move(
    Math.round(picture.x + (x / taken.frame.width) * picture.width),
    Math.round(picture.y + (y / taken.frame.height) * picture.height),
  );
  await expect(page.locator(".photo-magnifier")).toBeVisible();
  await page.mouse.up();
  await expect(page.locator(".photo-magnifier")).toBeHidden();
}

async function markAndMeasure(page) {
  await button(page, "Near left").waitFor();
  for (const [at, name] of CORNER_NAMES.entries()) await drag(page, name, CORNERS[at]);
  await press(page, "The grid fits");
  await page.getByRole("radio", { name: "Preview" }).check();
  await page.getByRole("radio", { name: "Tape" }).check();
  expect(PAIRS).toHaveLength(10);
  for (const [from, to] of PAIRS) {
    await drag(page, "Tape end", to);
    await drag(page, "Tape start", from);
    const [, inches] = (await status(page).textContent()).match(/about ([\d.]+)″/);
    expect(Math.abs(inches / distanceBetween(from, to) - 1)).toBeLessThan(0.02);
  }
}

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("a picture of our own table measures ten pairs of bases within 2%", async ({ page }) => {
    await page.goto("#/photo");
    await choose(page, taken.png, "table.png");
    await markAndMeasure(page);
  });

  test("so does a JPEG that lies on its side, and none of its metadata is kept", async ({ page }) => {
    const jpeg = await sharp(taken.png)
      .rotate(270)
      .withExif({
        IFD0: { Artist: "Dora Gunner" },
        IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 30/1 0/1" },
      })
      .withMetadata({ orientation: 6 })
      .jpeg({ quality: 90 })
      .toBuffer();
    expect(await sharp(jpeg).metadata()).toMatchObject({
      orientation: 6,
      width: Math.floor(taken.frame.height),
    });
    expect(jpeg.includes("Dora Gunner")).toBe(true);
    await page.goto("#/photo");
    await choose(page, jpeg.subarray(0, jpeg.length / 2), "half.jpg");
    await expect(page.getByRole("alert")).toContainText("half.jpg was not opened. The picture is damaged");
    await choose(page, jpeg, "club night.jpg");
    await markAndMeasure(page);

    await page.goto("#/armoury/backup");
    const stored = (await downloaded(page, "Save backup")).match(/(?<=data:image\/jpeg;base64,)[^"]+/g);
    const pictures = stored.map((text) => Buffer.from(text, "base64"));
    expect(pictures).toHaveLength(2);
    for (const picture of pictures) {
      const { exif, xmp, iptc, orientation, width, height } = await sharp(picture).metadata();
      expect([exif, xmp, iptc, orientation].filter(Boolean)).toEqual([]);
      expect(width).toBeGreaterThan(height);
      expect(picture.includes("Dora Gunner")).toBe(false);
    }
  });

  test("the sample is played by keyboard, traced, shown to a room, deleted and put back", async ({
    page,
    context,
  }) => {
    await page.goto("#/photo");
    await press(page, "Try the sample");
    await button(page, "Far left").press("Shift+ArrowLeft");
    await expect(page.locator(".photo-magnifier")).toBeVisible();
    await expectUsable(page);
    await button(page, "The grid fits").press("Enter");
    await expect(page.locator(".photo-drawing .thread")).toHaveCount(0);
    await button(page, "Start the round").press("Enter");
    await expect(guessField(page)).toBeFocused();
    // No ruler is offered in a round, and none opens by its address.
    await expect(page.getByRole("radio", { name: "Preview" })).toBeHidden();
    await expect(button(page, "Trace it")).toBeHidden();
    for (const ruler of ["preview", "corners"]) {
      await page.goto(page.url().replace(/(#\/photo\/[^/]+).*/, `$1/${ruler}`));
      await expect(page).toHaveURL(/practise$/);
      await expect(guessField(page)).toBeFocused();
    }
    await page.keyboard.type("20\n");
    await page.reload();
    await expect(status(page)).toHaveText("The template lies at your guess, 20.0″.");
    await page.keyboard.press("Enter");
    await expect(status(page)).toContainText(/It is about [\d.]+″/);
    await page.keyboard.press("Enter");
    await expect(status(page)).toContainText("The table is 72″ × 48″.");
    await expect(page.getByRole("main")).not.toContainText(/\.\d″/);
    await press(page, "End the round");
    await expect(page.getByRole("region", { name: "Working" })).toContainText(/across.*deep/);
    await expectUsable(page);

    await press(page, "Trace it");
    await expect(page.getByRole("tab", { name: "Edit" })).toHaveAttribute("aria-selected", "true");
    await page.goto("#/progress");
    await expect(page.getByRole("region", { name: "On photographs", exact: true })).toContainText("1 guess.");
    await expect(page.getByText("0 shots")).toBeVisible();

    await page.goto("#/club/contest");
    for (const name of ["Ann", "Bo"]) {
      await page.getByLabel("Player's name").fill(name);
      await page.keyboard.press("Enter");
    }
    await select(page, "Shots come from").selectOption("Sample table (photograph)");
    await press(page, "Start the contest");
    const projector = await context.newPage();
    await projector.goto("#/club/projector");
    await expect(projector.getByRole("img", { name: "The table" })).toBeVisible();
    await expect(projector.locator(".photo-drawing")).toHaveText("FirerTarget");
    await projector.close();

    await page.goto("#/photo");
    await press(page, "Delete Sample table");
    await expect(page.getByRole("link", { name: "Sample table" })).toBeHidden();
    await press(page, "Undo");
    await page.getByRole("link", { name: "Sample table" }).click();
    await expect(page.getByRole("img", { name: "The table" })).toBeVisible();
  });
});
