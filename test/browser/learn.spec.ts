import { expect, test } from "@playwright/test";
import { exerciseAt } from "../../src/modes/practice/learn/play/step";
import { INCHES } from "../../src/table/lengths";
import { button, guessField } from "./player";

const status = (page) => page.getByRole("region", { name: "Panel" }).getByRole("status");

test("a first visit offers the course, and a lesson goes from start to pass by keyboard", async ({
  page,
  context,
}) => {
  await page.goto("");
  await page.getByRole("link", { name: "Or take the short course." }).click();
  await page.getByRole("link", { name: "What has been measured" }).click();
  for (const words of [/plenty has been measured/, /behind your line/, /hardly guessed/]) {
    await expect(status(page)).toContainText(words);
    await page.keyboard.press("Enter");
  }
  for (let count = 0; !(await status(page).textContent()).includes("passed"); count += 1) {
    if (count > 0) await page.keyboard.press("Enter");
    await expect(guessField(page)).toBeFocused();
    await expect(page.getByRole("main")).not.toContainText(/True distance|across/);
    if (count === 5) {
      const before = await status(page).textContent();
      await page.reload();
      await expect(status(page)).toHaveText(before);
    }
    // A good eye: the exercise is dealt again here from the stored seed.
    await page.keyboard.type((await distanceOnShow(page, count)).toFixed(0));
    await page.keyboard.press("Enter");
    await expect(page.getByRole("region", { name: "Working" })).toContainText(/\d″ across and [\d.]+″ deep/);
    await expect(status(page)).toContainText("within 10%");
    expect(count).toBeLessThan(8);
  }
  await expect(button(page, "Next: The fall of shot")).toBeFocused();

  const other = await context.newPage();
  await other.goto("#/learn");
  await expect(other.getByRole("listitem").filter({ hasText: "What has been measured" })).toContainText(
    "Passed",
  );
});

async function distanceOnShow(page, count) {
  const stored = () =>
    page.evaluate(async () => {
      const answer = (request) =>
        new Promise((done) => request.addEventListener("success", () => done(request.result)));
      const database = await answer(indexedDB.open("fall-of-shot"));
      const course = await answer(
        database.transaction("documents").objectStore("documents").get("practice/course"),
      );
      database.close();
      return course?.runs.measured;
    });
  await expect.poll(async () => (await stored())?.answers.length).toBe(count);
  return exerciseAt("measured", await stored(), count, INCHES).distance;
}
