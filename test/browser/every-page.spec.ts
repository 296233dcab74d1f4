import { expect, test } from "@playwright/test";
import { button, press, readyMade, select } from "./player";
import { expectUsable } from "./usable";

/** Each page, and some words that show it has arrived. */
const PAGES = [
  ["practice", "Range guess"],
  ["practice/daily", "Daily"],
  ["practice/battle", "Battle"],
  ["practice/ranging-in", "Ranging in"],
  ["practice/in-or-out", "In or out?"],
  ["practice/weak-spot", "Weak spot"],
  ["learn", "Learn to guess"],
  ["learn/diagonal", "How it is done"],
  ["progress", "0 shots"],
  ["real-table", "Real table"],
  ["table", "Rule system"],
  [readyMade("asl", "ASL: mortar duel"), "Manned by"],
  [readyMade("lhy", "LHY: the mill wood"), "Observer"],
  ["print", "A4"],
  ["club", "Direct fire"],
  ["club/indirect-fire/4", "Try it"],
  ["club/contest", "Start the contest"],
  ["club/d-i-or-di/2", "D, I or DI?"],
  ["armoury", "Import weapons"],
  ["armoury/deck", "Export deck"],
  ["armoury/backup", "Save backup"],
  ["no-such-page", "no such page"],
];

const TOUCH = { hasTouch: true, isMobile: true };

for (const [screen, device] of [
  ["a phone", { viewport: { width: 320, height: 568 }, ...TOUCH }],
  ["a phone on its side", { viewport: { width: 740, height: 360 }, ...TOUCH }],
  ["a laptop", { viewport: { width: 1280, height: 720 } }],
]) {
  test.describe(screen, () => {
    test.use(device);

    test("shows every page with no axe violation, small target or sideways scroll", async ({ page }) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      for (const [route, words] of PAGES) {
        await page.goto(`#/${route}`);
        await expect(page.getByRole("main")).toContainText(words);
        await expectUsable(page);
      }
      expect(errors).toEqual([]);
    });

    test("keeps the next action in view under a long refusal and beside the player's own dice", async ({
      page,
    }) => {
      await page.goto("#/table/ready/asl/ASL: behind the wood");
      await page.getByLabel("Hex", { exact: true }).fill("m4");
      await press(page, "Fire");
      await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.99 });
      await expect(button(page, "Fire")).toBeInViewport({ ratio: 0.99 });
      await select(page, "Spotter").selectOption("Sergeant");
      await press(page, "Designate");
      await page.getByLabel("Type in my own dice").check();
      await press(page, "Fire");
      await expect(button(page, "Use dice")).toBeInViewport({ ratio: 0.99 });
      await expectUsable(page);
    });
  });
}

test.describe("a short phone", () => {
  test.use({ viewport: { width: 375, height: 553 }, ...TOUCH });

  test("shows each drill's instructions above the keypad", async ({ page }) => {
    for (const [route, words] of PAGES.filter(([route]) => /^practice(?!\/in-or-out)/.test(route))) {
      await page.goto(`#/${route}`);
      await expect(page.getByRole("main")).toContainText(words);
      const top = (await page.locator(".round-action").boundingBox()).y;
      const { y, height } = await page.locator(".round-parties, .briefing").last().boundingBox();
      expect.soft(y + height, route).toBeLessThanOrEqual(top + 1);
      await expect(button(page, "9")).toBeInViewport({ ratio: 0.99 });
    }
  });
});

test("? lists the keys even from the guess field, and every Tab stop shows its focus", async ({ page }) => {
  await page.goto("#/table");
  await expect(page.getByLabel("Range guess")).toBeFocused();
  await page.keyboard.press("?");
  const keys = page.getByRole("dialog", { name: "Keys" });
  await expect(keys).toContainText(/Redo.*Change the column.*Orbit.*Skip an animation/);
  await expectUsable(page);
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Range guess")).toHaveValue("");

  const outlined = () =>
    [document.activeElement, document.activeElement.closest("label")].some(
      (element) => element && getComputedStyle(element).outlineStyle !== "none",
    );
  await button(page, "Tables").focus();
  for (let stop = 0; stop < 16; stop += 1) {
    await page.keyboard.press("Tab");
    expect(await page.evaluate(outlined), await page.evaluate("document.activeElement.outerHTML")).toBe(true);
  }

  await page.goto("#/armoury");
  await button(page, "New weapon").press("?");
  await expect(keys).toContainText("Show this list");
  await expect(keys).not.toContainText("3D view");
});
