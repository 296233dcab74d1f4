import { expect, test } from "@playwright/test";
import { guessField, press, readyMade, select } from "./player";

test("a cannon is fired through a regiment, and a mortar scatters", async ({ page }) => {
  const status = page.getByRole("status");
  const roll = async (die, face) => {
    await select(page, die).selectOption({ label: face });
    await press(page, "Use dice");
  };
  const fire = async (guess) => {
    await guessField(page).fill(guess);
    await press(page, "Fire");
    await press(page, "Roll dice");
  };
  await page.goto(`#/${readyMade("fantasy", "Fantasy: the gun line")}`);
  await expect(select(page, "Weapon")).toHaveValue("Great cannon");
  await expect(page.getByRole("radio", { name: "Indirect" })).toHaveCount(0);
  await page.getByText("Rules: 6th edition").click();
  await select(page, "Edition").selectOption("7th edition");
  await page.getByLabel("I roll my own dice").check();

  await fire("18");
  await roll("Artillery die", "6");
  await roll("Artillery die", "8");
  for (const [rank, face] of ["1", "4", "2", "6", "3"].entries())
    await page
      .getByRole("textbox", { name: /^Orc warband, model/ })
      .nth(rank)
      .fill(face);
  await press(page, "Use dice");
  await expect(status).toContainText("the ball strikes at 24.0″");
  await expect(status).toContainText("5 hits, 4 slain.");
  await expect(page.getByRole("main")).not.toContainText("27.5");
  await press(page, "Measure");
  await expect(status).toContainText("True distance 27.5″");
  await page.reload();
  await expect(page.getByText("Rules: 7th edition")).toBeVisible();
  await press(page, "Next shot");

  await select(page, "Firer").selectOption("Mortar");
  await fire("20");
  await roll("Scatter die", "arrow");
  await roll("Artillery die", "6");
  await page.getByLabel("Degrees").fill("90");
  await press(page, "Use dice");
  await expect(status).toContainText("the shell lands 6″ right");
  await expect(page.getByRole("region", { name: "Log" })).toContainText("4 removed");

  await page.getByRole("tab", { name: "Edit" }).click();
  const ogres = select(page, "Selected").getByRole("option", { name: /^Ogres/ });
  await select(page, "Selected").selectOption(await ogres.getAttribute("value"));
  await expect(select(page, "Wounds")).toHaveValue("3");
  await select(page, "Ward save").selectOption("4+");
  await expect(select(page, "Ward save")).toHaveValue("4");
});

test("Preview gives a cannon's odds and its best shot, which Fire takes", async ({ page }) => {
  await page.goto(`#/${readyMade("fantasy", "Fantasy: knights on the flank")}`);
  await expect(select(page, "Weapon")).toHaveValue("Cannon");
  await page.getByText("Preview", { exact: true }).click();
  await expect(page.getByRole("region", { name: "Odds" })).toContainText("Expected hits");
  await page.getByLabel("Your usual error").fill("1");
  await press(page, "Best shot");
  await expect(page.getByRole("status")).toContainText(
    /Best shot: declare model \d of .* short.* 1\.0″ out, you hit it \d+%/,
  );
  await press(page, "Take shot");
  await expect(page.getByRole("status")).toContainText("A marker is set down");
});
