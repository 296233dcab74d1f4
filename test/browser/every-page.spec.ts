import { expect, test } from "@playwright/test";
import { button, downloaded, guessField, press, readyMade, select, withoutScene } from "./player";
import { expectUsable } from "./usable";

/** Each page, and some words that show it has arrived. */
const PAGES = [
  ["practice", "Range guess"],
  ["practice/daily", "Daily"],
  ["practice/battle", "Battle"],
  ["practice/ranging-in", "Ranging in"],
  ["practice/in-or-out", "In or out?"],
  ["practice/weak-spot", "Weak spot"],
  ["practice/charge", "Charge or hold?"],
  ["learn", "Learn to guess"],
  ["learn/diagonal", "How it is done"],
  ["progress", "0 shots"],
  ["real-table", "Real table"],
  ["photo", "Try the sample"],
  ["table", "Rule system"],
  [readyMade("fantasy", "Fantasy: the gun line"), "6th edition"],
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

for (const viewport of [
  { width: 375, height: 553 },
  { width: 360, height: 740 },
])
  test.describe(`a phone ${viewport.height} pixels high`, () => {
    test.use({ viewport, ...TOUCH });

    test("shows each drill's instructions above the keypad", async ({ page }) => {
      for (const [route, words] of PAGES.filter(([route]) =>
        /^practice(?!\/(in-or-out|charge))/.test(route),
      )) {
        await page.goto(`#/${route}`);
        await expect(page.getByRole("main")).toContainText(words);
        const top = (await page.locator(".round-action").boundingBox()).y;
        const { y, height } = await page.locator(".round-parties, .briefing").last().boundingBox();
        expect.soft(y + height, route).toBeLessThanOrEqual(top + 1);
        await expect(button(page, "9")).toBeInViewport({ ratio: 0.99 });
      }
    });
  });

test.describe("a phone in centimetres", () => {
  test.use({ viewport: { width: 390, height: 844 }, ...TOUCH });

  test("plays a round, shows no inch on any page, and has the same record in inches", async ({ page }) => {
    await withoutScene(page);
    async function expectNoInch(where) {
      const main = page.getByRole("main");
      // Folded sections are in the one, and the names of fields and plots in the other.
      const words = `${await main.textContent()} ${await main.ariaSnapshot()}`.replaceAll("Inches", "");
      expect.soft(words.match(/.{0,40}(″|\binch).{0,20}/gi), where).toBeNull();
    }
    async function recordIn(unit) {
      await page.goto("#/real-table");
      await page.getByRole("radio", { name: unit }).check();
      await page.goto("#/progress");
      await expect(page.getByText("10 shots", { exact: true }).first()).toBeVisible();
      return downloaded(page, "Export JSON");
    }

    await page.goto("#/practice");
    await press(page, "Settings");
    await page.getByRole("radio", { name: "Centimetres" }).check();
    await press(page, "Settings");
    for (let shot = 1; shot <= 10; shot += 1) {
      await expect(page.getByRole("heading", { name: `Shot ${shot} of 10` })).toBeVisible();
      await guessField(page).fill("61");
      await page.keyboard.type("\n\n\n");
      await expect(page.getByRole("status")).toContainText("You guessed 61.0 cm");
      await expect(page.getByRole("region", { name: "Working" })).toContainText("cm across");
      await expectNoInch(`shot ${shot}`);
      await page.keyboard.press("Enter");
    }
    await expect(page.getByText("10 shots, all rated.")).toBeVisible();
    await expectNoInch("the summary");
    await press(page, "Next round");

    for (const [route, words] of PAGES) {
      await page.goto(`#/${route}`);
      await expect(page.getByRole("main")).toContainText(route === "progress" ? "10 shots" : words);
      await expectNoInch(route);
    }
    const record = await recordIn("Centimetres");
    expect(JSON.parse(record).rounds[0].shots[0].guess).toBeCloseTo(61 / 2.54);
    expect(await recordIn("Inches")).toBe(record);
    await expect(page.getByRole("main")).toContainText("″");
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
