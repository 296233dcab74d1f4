import { expect, test } from "@playwright/test";
import { button, guessField, press, select } from "./player";

const TABLE = `#/table/ready/lhy/${encodeURIComponent("LHY: the mill wood")}`;

async function typeDie(page, face) {
  await expect(page.getByRole("textbox", { name: /^(Die|Marker 1)$/ })).toBeFocused();
  await page.keyboard.type(String(face));
  await page.keyboard.press("Enter");
}

test("a request is played through to a withdrawal and the mortar's recovery", async ({ page }) => {
  await page.goto(TABLE);
  const status = page.getByRole("status");
  await select(page, "Observer").selectOption("2nd squad");
  await press(page, "Request fire");
  await expect(page.getByRole("alert")).toHaveText(
    "2nd squad is Disrupted, so it may not call fire (11.4.4.1).",
  );

  await select(page, "Observer").selectOption("Leutnant");
  await expect(page.getByRole("region", { name: "Odds" })).toContainText("Casualty69.6%");
  await expect(page.getByText("Risk to friends: 2.0%")).toBeVisible();
  await page.getByLabel("Type in my own dice").check();
  await press(page, "Request fire");
  await typeDie(page, 4);
  await expect(status).toContainText("K5: Primary Impact Hex, 1 marker at +3.");
  await expect(status).toContainText("K6: Secondary Impact Hex, 1 marker at −2.");

  await press(page, "Move units");
  await select(page, "Unit").selectOption("Forward section");
  await expect(page.getByRole("region", { name: "What it may do" })).toContainText(
    "Suppressed: −1 to its fire",
  );
  await press(page, "Near right");
  await typeDie(page, 7);
  await expect(status).toContainText("Forward section is Disrupted.Forward section must withdraw.");
  await select(page, "Withdraw to").selectOption("K8: 2 hexes, open ground");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "What it may do" })).toContainText("K8: open ground");

  await press(page, "Resolve K5");
  await typeDie(page, 6);
  await expect(status).toContainText("Rifle squad is reduced to one step.");
  await press(page, "End turn");
  await expect(status).toContainText("It first rolls to recover at the end of the next turn.");
  await press(page, "Next request");
  await expect(button(page, "Request fire")).toBeHidden();
  await press(page, "End turn");
  await typeDie(page, 4);
  await expect(status).toContainText("needs 1–4 and rolls 4: it is ready.");
  await page.keyboard.press("Enter");
  await expect(button(page, "Request fire")).toBeVisible();
});

test("a unit's facts and the house rule travel in a link, where a guess places the fire", async ({
  page,
  browser,
}) => {
  await page.goto(TABLE);
  await page.getByText("House rule and mission").click();
  await page.getByLabel("Guessed range").check();
  await page.getByRole("tab", { name: "Edit" }).click();
  await select(page, "Selected").selectOption("Leutnant");
  await select(page, "Nationality").selectOption("Russian");
  await press(page, "Share");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.close();

  const friend = await browser.newPage({ viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });
  await friend.goto(link);
  const panel = friend.getByRole("region", { name: "Panel" });
  await expect(panel).toContainText("Leader (blue, Russian)");
  await expect(panel).not.toContainText(/K5|%/);
  await guessField(friend).fill("16");
  await friend.keyboard.press("Enter");
  await expect(friend.getByRole("status")).toContainText("ends in K6: not the target’s hex");
  await expect(panel).not.toContainText("20.0″");
  await press(friend, "Measure");
  await expect(friend.getByRole("status")).toContainText("True distance 20.0″");
  await friend.close();
});

test("the guessed range is chosen with the game, so the range is never shown", async ({ page }) => {
  await page.goto("#/table");
  await select(page, "Rule system").selectOption("LHY, guessed range (house rule)");
  await expect(select(page, "Observer")).toBeVisible();
  await expect(page.getByText("House rule: guess from the centre")).toBeVisible();
  await expect(page.getByRole("region", { name: "Panel" })).not.toContainText(/\b[A-U]\d+\b|%/);
  await select(page, "Rule system").selectOption("The Last Hundred Yards");
  await expect(page.getByRole("textbox", { name: "Hex" })).toBeVisible();
});
