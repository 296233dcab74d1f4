import { expect, test } from "@playwright/test";
import { downloaded, guessField, press } from "./player";

const caption = (page) => page.getByRole("region", { name: "Caption" });

test("a lesson is captured, reordered, played and passed on by link and by file", async ({
  page,
  browser,
}) => {
  const capture = async (number, heading) => {
    await page.getByLabel("Heading", { exact: true }).fill(heading);
    await page.getByLabel("What to say").fill(`<b>{${heading}}</b>`);
    if (number === 1) await page.reload();
    await press(page, `Capture step ${number}`);
  };
  await page.goto("#/club");
  await press(page, "Make a lesson");
  await press(page, "Hill Farm");
  await capture(1, "Before");
  await guessField(page).fill("27");
  await press(page, "Fire");
  await press(page, "Draw card");
  await capture(2, "After");
  await press(page, "2. After");
  await press(page, "Earlier");
  await press(page, "Delete step");
  await press(page, "Undo");
  await page.reload();
  await press(page, "Share");
  const link = await page.getByLabel("Link").inputValue();
  const file = await downloaded(page, "Save as a file");
  await press(page, "Close");
  await page.getByRole("link", { name: "Play" }).click();
  await expect(caption(page)).toContainText("<b>{After}</b>");
  await page.keyboard.press("PageDown");
  await expect(caption(page)).toContainText("Before 2 / 2");
  await page.close();

  const friend = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
  await friend.goto(link);
  await expect(caption(friend)).toContainText("After 1 / 2");
  await friend.getByRole("link", { name: "Club" }).click();
  await press(friend, "Delete Hill Farm");
  await press(friend, "Undo");
  await expect(friend.getByRole("link", { name: "Hill Farm" })).toHaveCount(1);
  await friend
    .getByLabel("Open lesson")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(file) });
  await expect(caption(friend)).toContainText("After 1 / 2");
  await friend.getByRole("link", { name: "Club" }).click();
  await expect(friend.getByRole("link", { name: "Hill Farm" })).toHaveCount(1);
  await press(friend, "Challenge");
  await expect(friend.getByLabel("Challenge link")).toHaveValue(/#\/practice\/challenge\/\w{6}$/);
  await friend.getByRole("link", { name: "Play it" }).click();
  await expect(friend.getByRole("main")).toContainText("Challenge");
  await friend.close();
});
