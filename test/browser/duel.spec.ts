import { expect, test } from "@playwright/test";
import { viewFromEdge } from "../../src/modes/table/play/duel/moves";
import { button, FARM, guessField, openTable, press, select, withoutScene } from "./player";
import { dragFinger, pixelOf } from "./pointing";
import { atRest, probeWebGl } from "./webgl-probe";

const [MORTAR] = FARM.units;
const mortar = (name, side, y) => ({ ...MORTAR, name, side, models: [{ figure: "mortar", x: 36, y }] });
const TABLE = {
  ...FARM,
  name: "Two mortars",
  terrain: [],
  units: [mortar("Ours", "blue", 4), mortar("Theirs", "red", 44)],
};

test("a duel is played to a winner, through a reload and in a second tab", async ({ page, context }) => {
  const heading = (name, on = page) => expect(on.getByRole("heading", { name })).toBeVisible();
  const fire = async (guess) => {
    await press(page, "Done moving");
    await guessField(page).fill(guess);
    await press(page, "Fire");
  };
  await withoutScene(context);
  await page.goto("#/table");
  await openTable(page, TABLE);
  await press(page, "Menu");
  const practise = await page.getByRole("link", { name: "Practise this table" }).getAttribute("href");
  await press(page, "Duel");
  await page.getByLabel("Turns").fill("1");
  await press(page, "Begin");
  await heading("Blue to move");
  await press(page, "Move");
  await fire("24");

  await page.reload();
  await press(page, "Draw card");
  await expect(button(page, "Next shot")).toBeVisible();
  await expect(button(page, "Measure").or(page.getByRole("tab"))).toHaveCount(0);
  await press(page, "Next shot");
  await heading("Red to move");
  await press(page, "Tables");
  await expect(button(page, "Duplicate table")).toBeDisabled();
  await page.goto(practise);
  await expect(page.getByText("This table has a duel on it")).toBeVisible();
  await page.goto("#/club/contest");
  await expect(select(page, "Shots come from")).toContainText("Fantasy: the gun line");
  await expect(select(page, "Shots come from")).not.toContainText(TABLE.name);
  await page.goto("#/club/edit");
  await expect(page.getByRole("alert")).toContainText("This table has a duel on it");
  await page.goto("#/table");
  await fire("10");
  await press(page, "Draw card");
  await press(page, "Next shot");
  await heading("Blue wins, on closer guesses");
  await expect(page.getByRole("region", { name: "Working" })).toContainText("34.0″ deep");

  const other = await context.newPage();
  await page.close();
  await other.goto("#/table");
  await heading("Blue wins", other);
  await press(other, "Back to the table");
  await other.getByText("Remove or mark by hand").click();
  await press(other, "Remove");
  await expect(select(other, "Firer")).not.toContainText("Theirs");
  await press(other, "Take back");
  await expect(select(other, "Firer")).toContainText("Theirs");
});

test("a unit that a finger drags past its allowance has had its move", async ({ page }) => {
  await probeWebGl(page);
  await page.goto("#/table");
  await openTable(page, TABLE);
  for (const name of ["Menu", "Duel", "Begin"]) await press(page, name);
  await expect(select(page, "Unit to move")).toContainText("Ours");
  await atRest(page);
  const at = (y) => pixelOf(page, viewFromEdge(TABLE, "blue"), TABLE.size, { x: 36, y, z: 0.3 });
  await dragFinger(page, await at(4), await at(14), await at(24));
  await expect(page.getByText("No unit is left to move.")).toBeVisible();
  await press(page, "Done moving");
  await guessField(page).fill("20");
  for (const name of ["Fire", "Draw card", "Next shot", "End the duel", "End it now"])
    await press(page, name);
  await expect(page.getByRole("region", { name: "Working" })).toContainText("34.0″ deep");
});

test("the template checker answers from its address, and keeps a change there", async ({ page }) => {
  await page.goto("#/checker");
  await expect(page.getByRole("status")).toContainText("23 touched");
  await page.getByRole("slider", { name: "Gap" }).fill("30");
  await expect(page).toHaveURL(/gap=3&/);
  await page.reload();
  await expect(page.getByRole("status")).toContainText("1 touched");
});
