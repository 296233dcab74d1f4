// The pages whose buttons need some setting up before they can be pressed twice.
import { expect, test } from "@playwright/test";
import { addPlayers, doublePresser, HANDS, notePresses, visit } from "./double-press";
import { button, guessField, press } from "./player";

test.beforeEach(({ page }) => notePresses(page));

for (const [hand, device] of Object.entries(HANDS)) {
  test.describe(`with a ${hand}, a double press takes one step`, () => {
    test.use(device);
    const { expectOnePress, playThrough } = doublePresser(hand);
    async function pressEach(page, ...names) {
      for (const name of names) await expectOnePress(page, button(page, name));
    }

    test("in the course", async ({ page }) => {
      await visit(page, "learn", "What has been measured");
      await expectOnePress(page, page.locator("button.primary"));
      await visit(page, "learn/measured", "plenty has been measured");
      await playThrough(page, ["Next", "Try it", "Measure", "Next shot"]);
    });

    test("in a duel", async ({ page }) => {
      await visit(page, "table", "Edit");
      for (const name of ["Menu", "Duel"]) await press(page, name);
      await pressEach(page, "Begin", "Move", "Done moving");
      await playThrough(page, ["Fire", "Draw card", "Next shot"]);
      await pressEach(page, "End turn");
      await expect(page.getByRole("heading", { name: "Red to move" })).toBeVisible();
      await pressEach(page, "End the duel", "End it now", "Back to the table");
    });

    test("on a photograph", async ({ page }) => {
      await visit(page, "photo", "Try the sample");
      await press(page, "Try the sample");
      await playThrough(page, ["The grid fits", "Start the round", "Fire", "Measure", "Next shot"]);
      await pressEach(page, "End the round", "Another round");
      await visit(page, "photo", "Sample table");
      await expectOnePress(page, button(page, "Delete Sample table"));
      await expect(button(page, "Undo")).toBeVisible();
    });

    test("in a lesson of one's own", async ({ page }) => {
      await visit(page, "club", "Make a lesson");
      for (const name of ["Make a lesson", "Hill Farm"]) await press(page, name);
      await pressEach(page, "Capture step 1", "Capture step 2", "Capture step 3");
      await page.getByRole("button", { name: /^1\./ }).click();
      await pressEach(page, "Delete step");
      await expect(button(page, "Capture step 3")).toBeVisible();
      await visit(page, "club", "Hill Farm");
      await pressEach(page, "Delete Hill Farm");
      await expect(button(page, "Undo")).toBeVisible();
    });

    test("in a review, a correction and an import", async ({ page }) => {
      await visit(page, "practice", "Range guess");
      for (let shot = 1; shot <= 10; shot += 1) {
        await expect(page.getByRole("heading", { name: `Shot ${shot} of 10` })).toBeVisible();
        await guessField(page).fill("99");
        for (const name of ["Fire", "Draw card", "Next shot"]) await button(page, name).press("Enter");
      }
      await page.getByRole("link", { name: "Reopen shot 9" }).click();
      await pressEach(page, "Next shot", "Back to the summary");

      await visit(page, "real-table", "Real table");
      for (const guess of ["20", "30"]) {
        await guessField(page).fill(guess);
        await page.getByLabel("Tape reading").fill("25");
        await press(page, "Record shot");
      }
      await page.getByRole("region", { name: "Past rounds" }).getByText("Real table").click();
      for (const name of ["Save", "Remove shot"]) {
        await press(page, "Correct shot 1");
        await pressEach(page, name);
      }
      await expect(page.getByRole("button", { name: /^Correct shot/ })).toHaveCount(1);

      await visit(page, "armoury", "Paste rows");
      await press(page, "Paste rows");
      await page.getByRole("textbox", { name: "Rows" }).fill("Sling\tD\t\t12");
      await pressEach(page, "Preview", "Add 1 weapon");
    });

    test("through a contest to its podium", async ({ page }) => {
      await visit(page, "club/contest", "Start the contest");
      await addPlayers(page, ["Ann", "Bob"]);
      await page.getByLabel("Rounds").selectOption("3");
      await playThrough(page, [
        "Start the contest",
        "Lock in",
        "Land the templates",
        "Measure",
        "Next round",
        "Show the podium",
      ]);
    });
  });
}
