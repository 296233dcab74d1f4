import { expect, test } from "@playwright/test";
import { addPlayers, doublePresser, HANDS, notePresses, pressTwice, visit } from "./double-press";
import { button, guessField, press, readyMade, select } from "./player";

test.beforeEach(({ page }) => notePresses(page));

/** Each page's primary button is pressed until it has offered all of these. */
const GAMES = [
  ["practice", ["Fire", "Draw card", "Measure", "Next shot"]],
  ["practice/in-or-out", ["Fire", "Next shot"]],
  ["practice/charge", ["Charge", "Next shot"]],
  ["table", ["Fire", "Draw card", "Measure", "Next shot"]],
  [readyMade("fantasy", "Fantasy: the gun line"), ["Fire", "Roll dice", "Measure", "Next shot"]],
  [readyMade("asl", "ASL: mortar duel"), ["Fire", "Roll", "Next shot"]],
  [readyMade("lhy", "LHY: the mill wood"), ["Request fire", "End turn"]],
];

for (const [hand, device] of Object.entries(HANDS)) {
  test.describe(`with a ${hand}`, () => {
    test.use(device);
    const { expectOnePress, playThrough } = doublePresser(hand);

    test("a double press of any primary button takes one step", async ({ page }) => {
      const primary = page.locator("button.primary:visible").first();
      await visit(page, "table", "Edit");
      for (const tab of ["Edit", "Preview"]) {
        await page.getByRole("tab", { name: tab }).click();
        await expect(page.getByRole("heading", { name: `Table: ${tab}` })).toBeAttached();
        await expectOnePress(page, primary);
      }
      for (const [route, offered] of GAMES) {
        await page.goto("about:blank");
        await visit(page, route, offered[0]);
        await playThrough(page, offered);
      }
    });

    test("a double press of any deleting button deletes one thing", async ({ page }) => {
      const deleting = page.locator("button:visible", { hasText: /^(Delete|Remove)(?! all| these| deck)/ });
      async function expectOneDeleted(rows = deleting) {
        await expect.poll(() => rows.count()).toBeGreaterThan(1);
        const before = await rows.count();
        await expectOnePress(page, deleting.first());
        await expect(rows).toHaveCount(before - 1);
      }

      await visit(page, "club/contest", "Start the contest");
      await addPlayers(page, ["Ann", "Bob", "Cat"]);
      await expectOneDeleted();

      await visit(page, "armoury", "New weapon");
      for (const name of ["Pistol", "Rifle"]) {
        await press(page, `Copy ${name}`);
        await expectOnePress(page, page.getByRole("dialog").locator(".primary"));
      }
      await expectOneDeleted();
      await press(page, "New deck");
      for (const _ of [1, 2]) await press(page, "Add a card");
      const rows = page.getByRole("dialog").getByRole("button", { name: /^Remove/ });
      await expect(rows).toHaveCount(3);
      await expectOnePress(page, rows.first());
      await expect(rows).toHaveCount(2);
      await expectOnePress(page, button(page, "Save deck"));
      await press(page, "New deck");
      await expectOnePress(page, button(page, "Save deck"));
      const decks = page.getByLabel("Deck in use").getByRole("option");
      await expect(decks).toHaveCount(3);
      await expectOnePress(page, button(page, "Delete deck"));
      await expect(decks).toHaveCount(2);

      await visit(page, "real-table", "Real table");
      for (const guess of ["20", "30"]) {
        const fields = page.getByRole("main").getByRole("textbox");
        await fields.nth(0).fill(guess);
        await fields.nth(1).fill("25");
        await expectOnePress(page, page.locator("button.primary"));
      }
      await expectOnePress(page, page.getByRole("button", { name: /^(Delete|Remove|Take it back)/ }).first());
      await expect(page.getByRole("main")).toContainText(/(?<!\d)1 shot/);
      await expectOnePress(page, button(page, "Delete record"));
      await expectOnePress(page, button(page, "Delete it"));
      await expect(page.getByRole("main")).toContainText(/(?<!\d)0 shots/);

      await visit(page, "table", "Edit");
      await guessField(page).fill("30");
      for (const name of ["Fire", "Draw card"]) await press(page, name);
      await expectOnePress(page, button(page, "Reset"));
      await expect(button(page, "Undo Reset")).toBeVisible();
      await page.getByRole("tab", { name: "Edit" }).click();
      await select(page, "Selected").selectOption("Patrol");
      const things = select(page, "Selected").getByRole("option");
      const before = await things.count();
      await expectOnePress(page, button(page, "Delete"));
      await expect(things).toHaveCount(before - 1);
      await press(page, "Tables");
      for (const count of [1, 2]) {
        await button(page, "New table").first().click();
        if (!(await page.getByRole("dialog").isVisible())) await press(page, "Tables");
        await expect.poll(() => deleting.count()).toBeGreaterThanOrEqual(count);
      }
      await expectOneDeleted();
    });

    test("both halves count on a control that stays as it was", async ({ page }) => {
      await visit(page, "club/indirect-fire", "Next");
      await pressTwice(page, button(page, "Next"), hand);
      await expect(page).toHaveURL(/indirect-fire\/3$/);
      if (hand === "mouse") return;
      await visit(page, "practice", "Range guess");
      await pressTwice(page, button(page, "2"), hand);
      await expect(guessField(page)).toHaveValue("22");
    });
  });
}

test("a slow double click, a held key and a hasty Enter press nothing that has just arrived", async ({
  page,
}) => {
  await visit(page, "practice", "Range guess");
  await guessField(page).fill("30");
  for (const _ of [1, 2, 3]) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await button(page, "Draw card").dblclick({ delay: 170 });
  await expect(button(page, "Measure")).toBeFocused();
  for (const _ of [1, 2, 3]) await page.keyboard.down("0");
  await page.keyboard.up("0");
  await expect(guessField(page)).toHaveValue("");
  await page.keyboard.type("30\n\n\n");
  await expect(page.getByRole("status")).toContainText("True distance");

  // The page's own clock stands still, so that a busy machine cannot make a hasty key a slow one.
  await visit(page, "practice/in-or-out", "Hold fire");
  await page.evaluate("window.now = performance.now() + 1000; performance.now = () => window.now");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("the target is");
  while ((await page.locator(":focus").textContent()) !== "Next shot") await page.keyboard.press("Enter");
  await page.keyboard.type("\n\n0");
  await expect(button(page, "Hold fire")).toBeVisible();
  await page.evaluate("window.now += 1000");
  await page.keyboard.press("0");
  await expect(button(page, "Hold fire")).toBeHidden();

  await visit(page, "club/contest", "Start the contest");
  await addPlayers(page, ["Ann", "Bob"]);
  await page.getByLabel("Player's name").fill("Cat");
  for (const _ of [1, 2, 3]) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(page.getByRole("button", { name: /^Remove/ })).toHaveCount(3);
});
