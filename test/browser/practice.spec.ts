import { expect, test } from "@playwright/test";
import { button, press } from "./player";
import { expectUsable } from "./usable";

test.use({ viewport: { width: 800, height: 560 } });

const guessField = (page) => page.getByLabel("Range guess");
const expectShot = (page, count) => expect(page.getByRole("heading", { name: count })).toBeVisible();

test("a round is played on the number keys and Enter, survives reloads, and is found in Progress", async ({
  page,
}) => {
  await page.goto("");
  await expect(guessField(page)).toBeFocused();
  await expect(page.getByText("72″ × 48″ table")).toBeVisible();
  await expectUsable(page);

  await page.keyboard.type("240\n");
  await expect(page.getByRole("alert")).toHaveText("Guess from 1″ to 120″.");
  await page.keyboard.type("99\n\n");
  await expect(button(page, "Measure")).toBeFocused();
  const beforeMeasuring = await page.locator("main").ariaSnapshot();
  await page.keyboard.press("Enter");
  const [, distance] = /True distance ([\d.]+″)/.exec(await page.getByRole("status").innerText());
  expect(beforeMeasuring.match(/[\d.]+″/g)).not.toContain(distance);

  await page.keyboard.type("\n31.5\n");
  await page.reload();
  await expectShot(page, "Shot 2 of 10");
  await expect(page.getByRole("status")).toContainText("your guess of 31.5″");
  await expect(button(page, "Draw card")).toBeFocused();
  await page.keyboard.type(`\n0${"24\n\n0".repeat(8)}`);

  await expect(page.getByRole("status")).toContainText("10 shots, all rated.");
  await expect(page.getByRole("row").nth(1)).toContainText(`99.0″${distance}`);
  await expect(page.getByText("Your typical miss is 5 shots away")).toBeVisible();
  await page.getByText("Recent form").click();
  await expect(page.getByRole("img", { name: "Error by range" })).toBeVisible();
  await expectUsable(page);

  await button(page, "Next round").click();
  await expectShot(page, "Shot 1 of 10");
  await page.reload();
  await expectShot(page, "Shot 1 of 10");
  await page.getByRole("link", { name: "Progress" }).click();
  await expect(page.getByText("10 shots", { exact: true })).toBeVisible();
});

test("two tabs play one round, Progress counts a shot once it is measured, and deleting restarts the round", async ({
  page,
  context,
}) => {
  await page.goto("#/practice");
  await guessField(page).fill("20");
  const other = await context.newPage();
  await other.goto("#/practice");
  await guessField(other).fill("30");
  await button(other, "Fire").click();
  await expect(page.getByRole("status")).toContainText("your guess of 30.0″");

  await other.getByRole("link", { name: "Progress" }).click();
  await expect(other.getByText("0 shots", { exact: true })).toBeVisible();
  await button(page, "Draw card").click();
  await button(page, "Measure").click();
  await expect(other.getByText("1 shot", { exact: true })).toBeVisible();

  await button(other, "Delete record").click();
  await button(other, "Delete it").click();
  await expect(guessField(page)).toBeVisible();
  await expectShot(page, "Shot 1 of 10");
});

test("with storage blocked there is a warning, and the game goes on", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("nothing is being saved");
  await expect(guessField(page)).toBeFocused();
  await page.keyboard.type("24\n\n\n\n");
  await expectShot(page, "Shot 2 of 10");
});

test("each drill is reached from the menu, and the rated round waits", async ({ page }) => {
  const open = async (name) => {
    await press(page, "Menu");
    await page.getByRole("link", { name, exact: true }).click();
    await expectShot(page, name);
  };
  await page.goto("");
  await expect(guessField(page)).toBeFocused();
  await page.keyboard.type("24\n\n0");

  await open("Battle");
  await page.getByText("Settings").click();
  await page.getByLabel("Table size").selectOption("48 × 48");
  await page.getByLabel("Target", { exact: true }).focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("30\n\n\n".repeat(3));
  await expect(page.getByText(/The enemy has advanced \d″/)).toBeVisible();
  await open("Ranging in");
  await page.keyboard.type("2\n\n\n");
  await expect(page.getByText("You guessed 2.0″")).toBeVisible();
  await open("In or out?");
  // A key is no answer to a shot that has only just appeared.
  await expect(async () => {
    if (await button(page, "Hold fire").isVisible()) await page.keyboard.press("0");
    await expect(page.getByRole("status")).toContainText(/(Right|Wrong): the target is/, { timeout: 3000 });
  }).toPass();
  await open("Weak spot");
  await expect(page.getByText("no clear bias yet")).toBeVisible();

  await open("Retry my misses");
  await press(page, "Menu");
  await page.getByRole("link", { name: "Practise a table" }).click();
  await page.getByRole("link", { name: "Hill Farm", exact: true }).click();
  await expect(page.getByText("Shots between the units of Hill Farm.")).toBeVisible();

  await open("Daily");
  await page.keyboard.type("24\n\n0".repeat(10));
  await expect(page.getByText(/Fall of Shot Daily \d{4}-\d\d-\d\d: \d+\/1000/)).toBeVisible();
  await button(page, "Replay").click();
  await expect(page.getByText("Replay: not recorded")).toBeVisible();
  await open("Practice round");
  await expectShot(page, "Shot 2 of 10");
  await expect(page.getByText("48″ × 48″ table")).toBeVisible();
});

test("Warhammer Fantasy is loaded when it is chosen, with a cannon's second field and Charge or hold?", async ({
  page,
}) => {
  const scripts = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.text().catch(() => "")),
  );
  const fetched = async () => {
    const code = (await Promise.all(scripts)).join();
    return ["War machine", "Call it short by"].map((words) => code.includes(words));
  };
  await page.goto("");
  await expect(guessField(page)).toBeFocused();
  expect(await fetched()).toEqual([false, false]);
  await press(page, "Menu");
  await page.getByLabel("What do you play?").selectOption("Warhammer Fantasy, 7th edition");
  await page.getByLabel("Weapon", { exact: true }).selectOption("Great cannon");
  await expect(page.getByLabel("Call it short by")).toHaveValue("10");
  expect(await fetched()).toEqual([true, true]);
  await expectUsable(page);
  await guessField(page).fill("30");
  await page.getByLabel("Call it short by").fill("6");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("You estimated 30.0″ and called 24.0″");
  await page.reload();
  await press(page, "Roll dice");
  await press(page, "Measure");
  await expect(page.getByRole("status")).toContainText("You guessed 30.0″");

  await press(page, "Menu");
  await page.getByRole("link", { name: "Charge or hold?" }).click();
  const [, reach] = /make contact in (\d+)″/.exec(await page.getByText("Can they make contact").innerText());
  await press(page, "Charge");
  await expect(page.getByRole("status")).toContainText(/(Right|Wrong): the target is/);
  await expect(page.getByRole("status")).not.toContainText("″");
  await press(page, "Measure");
  await expect(page.getByRole("status")).toContainText(/A wheel of [\d.]+″ and a move of|no wheel/);
  const result = await page.getByRole("status").innerText();
  expect(Number(/The charge is ([\d.]+)″/.exec(result)[1]) <= Number(reach)).toBe(result.includes("Right"));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("our keypad takes the guess with the table in view, and the settings hold", async ({ page }) => {
    await page.goto("");
    await expect(guessField(page)).toHaveAttribute("inputmode", "none");
    for (const key of ["0", "Fire", "2", "7", "Delete", "4", "Decimal point", "5"]) {
      await expect(button(page, key)).toBeInViewport({ ratio: 1 });
      await button(page, key).tap();
    }
    await expect(guessField(page)).toHaveValue("24.5");
    await expect(page.getByRole("application", { name: "3D view" })).toBeInViewport({ ratio: 1 });

    await page.getByText("Settings").tap();
    await page.getByLabel("Reveal the true distance").selectOption("After every shot");
    await page.getByLabel("Table size").selectOption("My own size");
    await page.getByLabel("Width").fill("5 ft");
    await page.getByLabel("12″ grid").tap();
    await expect(page.getByText("60″ × 48″ table")).toContainText("Unrated: aided");
    await expectUsable(page);

    await button(page, "Fire").tap();
    await expect(page.getByText("60″ × 48″ table")).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("status")).toContainText("True distance");
    await button(page, "Next shot").tap();
    await page.reload();
    await expect(page.getByText("60″ × 48″ table")).toContainText("Unrated: aided");

    await button(page, "Menu").tap();
    await page.getByRole("link", { name: "Battle" }).tap();
    const bottomOf = (locator) => locator.evaluate((part) => part.getBoundingClientRect().bottom);
    const expectAboveKeypad = async (locator) =>
      expect(await bottomOf(locator)).toBeLessThanOrEqual((await guessField(page).boundingBox()).y);
    await expectAboveKeypad(page.getByLabel("Target", { exact: true }));
    await page.setViewportSize({ width: 740, height: 360 });
    await expectAboveKeypad(page.getByText("24″ apart"));
    await expect(button(page, "0")).toBeInViewport({ ratio: 1 });
  });

  test("the view has 55% of the screen, and a round in centimetres shows no inch and keeps its record", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 553 });
    await page.goto("");
    const help = await page.getByText("Guess the inches").boundingBox();
    expect(help.y + help.height).toBeLessThanOrEqual((await guessField(page).boundingBox()).y);
    await expectUsable(page);
    await page.setViewportSize({ width: 390, height: 844 });
    const view = page.getByRole("application", { name: "3D view" });
    expect((await view.boundingBox()).height).toBeGreaterThanOrEqual(0.55 * 844);
    const expectNoInch = () => expect(page.locator("main")).not.toContainText(/″|\binch(?!esCenti)/i);

    await button(page, "Settings").tap();
    await page.getByLabel("Centimetres").tap();
    await page.getByLabel("Reveal the true distance").selectOption("After every shot");
    await expect(page.getByText("180 × 120 cm table")).toBeAttached();
    await expectNoInch();
    await button(page, "Menu").tap();
    await page.getByLabel("15 mm").tap();
    await expectNoInch();
    await button(page, "Menu").tap();
    for (const key of ["6", "1", "Fire"]) await button(page, key).tap();
    await expect(page.getByRole("status")).toContainText("You guessed 61.0 cm");
    await expectNoInch();
    await button(page, "Next shot").tap();
    await page.keyboard.type("61\n\n".repeat(9));
    await expect(page.getByText("10 shots, all rated.")).toBeVisible();
    await expectNoInch();

    await page.goto("#/practice/battle");
    await expect(page.getByText("60 cm apart")).toBeInViewport({ ratio: 1 });
    await button(page, "Settings").tap();
    await page.getByLabel("Inches").tap();
    await expect(page.getByText("72″ × 48″ table")).toBeAttached();
    await page.getByRole("link", { name: "Progress" }).tap();
    await expect(page.getByText("10 shots", { exact: true }).first()).toBeVisible();
  });
});
