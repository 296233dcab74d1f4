import { expect, test } from "@playwright/test";
import { button } from "./player";
import { expectUsable } from "./usable";

const open = (page, name) => page.goto(`#/table/ready/asl/${encodeURIComponent(name)}`);
const field = (page, name) => page.getByLabel(name, { exact: true });
const row = (page, name) => page.getByRole("list", { name: "Steps" }).getByRole("row", { name });

async function typeDice(page, faces) {
  await expect(page.getByRole("textbox", { name: "Coloured die" })).toBeFocused();
  await page.keyboard.type(faces);
  await page.keyboard.press("Enter");
}

test("the worked example plays to its printed result on Enter alone", async ({ page }) => {
  await open(page, "ASL: the C9.5 example");
  await expect(row(page, "Basic To Hit number at 18 hexes")).toContainText("C3.338");
  await expect(row(page, /^Hindrance/)).toContainText("C9.3+2");
  await expect(page.getByRole("region", { name: "Odds" })).toContainText("Miss72.2%");
  await expectUsable(page);

  const status = page.getByRole("status");
  for (const news of [
    "may take the critical hit",
    "PzKpfw IVF2 takes the critical hit",
    "4-6-7 squad: NMC",
  ]) {
    await page.keyboard.press("Enter");
    await expect(status).toContainText(news);
  }
  await page.keyboard.press("Enter");
  await expect(status).toContainText("PzKpfw IVF2: Critical hit, Shock.");
  await expect(status).toContainText("4-6-7 squad: Hit, NMC.");
  await expect(row(page, "12 FP doubled")).toContainText("24");
  await expect(row(page, "Vehicle cover")).toContainText("D9.3+1");
  await expectUsable(page);

  await page.keyboard.press("Enter");
  await expect(row(page, "Acquisition")).toContainText("−1");
});

test("on a phone, a spotter lets the mortar hit a hex that it cannot see", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, "ASL: behind the wood");
  await field(page, "Hex").fill("m4");
  await expect(field(page, "Target").locator("option:checked")).toHaveText("Farm squad");
  await button(page, "Fire").click();
  await expect(page.getByRole("alert")).toContainText(/cannot see M4: the woods.*\(C9\.3\)/);

  await field(page, "Spotter").selectOption("Sergeant");
  await button(page, "Designate").click();
  await expect(row(page, "Spotted fire")).toContainText("C9.31+2");
  await field(page, "Type in my own dice").check();
  await button(page, "Fire").click();
  await typeDice(page, "17");
  await expect(page.getByRole("alert")).toHaveText("White die: type a number from 1 to 6.");
  await expectUsable(page);
  await page.getByRole("textbox", { name: "White die" }).fill("3");
  await page.keyboard.press("Enter");
  await typeDice(page, "34");
  await typeDice(page, "44");
  await expect(page.getByRole("status")).toContainText("Farm squad: Hit, 1MC. It breaks.");
  await expect(row(page, "ROF, against a coloured 1")).toContainText("C2.242");
});

test("the house rule hides the range until the guess is locked, and is saved with the table", async ({
  page,
}) => {
  await open(page, "ASL: the C9.5 example");
  await page.getByText("House rule", { exact: true }).click();
  await page.getByLabel("Guessed range").check();
  await expect(field(page, "Range guess")).toBeVisible();
  await expect(page.getByRole("region", { name: "Panel" })).not.toContainText(/18 hexes|T7|%/);

  await field(page, "Range guess").fill("55");
  await page.keyboard.press("Enter");
  const status = page.getByRole("status");
  await expect(status).toContainText("ends in R7: not the target’s hex");
  await expect(page.getByRole("region", { name: "Odds" })).toBeVisible();
  await button(page, "Roll").click();
  await expect(status).toContainText("nothing in the hex");
  await expect(status).not.toContainText("62.4″");
  await button(page, "Measure").click();
  await expect(status).toContainText("True distance 62.4″");

  await page.reload();
  await button(page, "Next shot").click();
  await expect(field(page, "Range guess")).toBeVisible();
});

test("a mortar is held to the player’s own figures, and never fires on a field that shows a fault", async ({
  page,
}) => {
  await open(page, "ASL: behind the wood");
  await field(page, "Mortar").selectOption("My own figures");
  await field(page, "Most range").fill("5");
  await page.keyboard.press("Enter");
  await button(page, "Fire").click();
  await expect(page.getByRole("alert")).toContainText("over the maximum of 5 (C9.4)");

  await field(page, "Most range").fill("60");
  await field(page, "Hex").fill("");
  await field(page, "Hex").pressSequentially("h44");
  await button(page, "Fire").click();
  await expect(page.getByText("H44 is off the table.")).toBeVisible();
  await button(page, "Fire").click();
  await expect(field(page, "Hex")).toHaveValue("h44");
  await expect(page.getByRole("heading", { name: "Log" })).toBeHidden();
});
