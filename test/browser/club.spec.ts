import { expect, test } from "@playwright/test";
import { button, downloaded, guessField, press } from "./player";

const caption = (page) => page.getByRole("region", { name: "Caption" });

test("a lesson runs by keyboard, and the second window follows it", async ({ page, context }) => {
  await page.goto("#/club/indirect-fire");
  await expect(caption(page)).toContainText("1 / 12");
  for (const [key, step] of [
    ["ArrowRight", 2],
    ["Space", 3],
    ["PageDown", 4],
    ["Enter", 5],
    ["PageUp", 4],
    ["ArrowLeft", 3],
  ]) {
    await page.keyboard.press(key);
    await expect(caption(page)).toContainText(`${step} / 12`);
  }
  await expect(page).toHaveURL(/#\/club\/indirect-fire\/3$/);

  const [projector] = await Promise.all([context.waitForEvent("page"), press(page, "Second window")]);
  await projector.setViewportSize({ width: 640, height: 360 });
  await expect(caption(projector)).toContainText("I make it 24″");
  await page.keyboard.press("Space");
  await expect(caption(projector)).toContainText("4 / 12");
  await projector.keyboard.press("PageUp");
  await expect(caption(page)).toContainText("3 / 12");
  await page.getByRole("link", { name: "Draw a card" }).click();
  await projector.reload();
  await expect(caption(projector)).toContainText("5 / 12");
  await expect(page.getByRole("main")).toContainText("For the host");
  await expect(projector.getByRole("main")).not.toContainText("For the host");

  await page.reload();
  await press(page, "Try it");
  await expect(caption(projector)).toContainText("5 casualties");
  await press(page, "Next shot");
  await guessField(page).fill("40");
  await expect(caption(projector)).toContainText("Guess the range");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("40.0″");
  await expect(caption(projector)).toContainText("40.0″");
  await projector.close();
  await press(page, "Resume");
  await expect(caption(page)).toContainText("5 / 12");
});

test("autoplay moves on by itself, and the quiz marks an answer", async ({ page }) => {
  await page.clock.install();
  await page.goto("#/club/d-i-or-di");
  await press(page, "Autoplay");
  await button(page, "Pause").waitFor();
  await page.clock.fastForward(30_000);
  await press(page, "Pause");
  await expect(caption(page)).toContainText("Rifle?");
  await press(page, "D");
  await expect(caption(page)).toContainText("Right!");
});

test("four players play a contest through a reload", async ({ page, context }) => {
  const names = ["Ann", "=1+1", "<b>Zoë</b>", "Dee"];
  const lockIn = async (name, guess) => {
    await expect(caption(page)).toContainText(`${name} to guess`);
    await guessField(page).fill(guess);
    await page.keyboard.press("Enter");
  };
  await page.goto("#/club/contest");
  await expect(page.getByLabel("Player's name")).toBeFocused();
  for (const name of names) {
    await page.getByLabel("Player's name").fill(name);
    await page.keyboard.press("Enter");
  }
  await press(page, "Start the contest");
  await expect(guessField(page)).toHaveAttribute("type", "password");
  await lockIn("Ann", "17.375");
  await lockIn("=1+1", "30");
  await expect(caption(page)).toContainText("<b>Zoë</b> to guess");

  const projector = await context.newPage();
  await projector.setViewportSize({ width: 640, height: 360 });
  await projector.addInitScript(() => {
    window.heard = [];
    window.ear = new BroadcastChannel("fall-of-shot/projector");
    window.ear.onmessage = ({ data }) => window.heard.push(JSON.stringify(data));
  });
  await projector.goto("#/club/projector");
  await expect(caption(projector)).toContainText("<b>Zoë</b> to guess");
  await page.reload();
  await lockIn("<b>Zoë</b>", "30");
  await lockIn("Dee", "45");
  await expect(caption(projector)).toContainText("All guesses are in");
  const heard = await projector.evaluate("heard.join()");
  expect(heard).toContain("All guesses are in");
  expect(heard + (await page.content())).not.toMatch(/17\.375(?!\d)/);

  await press(page, "Land the templates");
  await expect(caption(projector)).toContainText("Whose is closest?");
  await press(page, "Measure");
  await expect(caption(projector)).toContainText("True distance");
  await expect(projector.getByRole("cell", { name: "<b>Zoë</b>" })).toBeVisible();
  await projector.close();
  const scores = await page.getByRole("table").innerText();
  await page.reload();
  await expect(page.getByRole("table")).toHaveText(scores, { useInnerText: true });

  await page.getByText("Players and latecomers").click();
  await press(page, "Retire Ann");
  await press(page, "Next round");
  await expect(caption(page)).toContainText("=1+1 to guess");
  await page.reload();
  await expect(caption(page)).toContainText("=1+1 to guess");
  await page.getByText("Players and latecomers").click();
  await press(page, "Bring back Ann");
  await expect(caption(page)).toContainText("Ann to guess");

  const csv = await downloaded(page, "Export CSV");
  expect(csv).toMatch(/,"'=1\+1",\d+,30,/);
  expect(csv).toMatch(/,<b>Zoë<\/b>,\d+,30,/);
});
