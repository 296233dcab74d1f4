import { expect, test } from "@playwright/test";
import { writeDeckFile } from "../../src/modes/armoury/formats/deck-file";
import { OUR_DECK } from "../../src/systems/cards/rules/deck";
import { largeArmy, MARSH_GUARD, zipped } from "../modes/armoury/formats/army/made-up-army";
import { button, downloaded, guessField, press, select } from "./player";
import { expectUsable } from "./usable";

const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

test("a weapon is entered by keyboard, kept, copied, deleted and put back", async ({ page }) => {
  await page.goto("#/armoury");
  await button(page, "New weapon").press("Enter");
  await page.keyboard.type("<b>Hill</b> mortar");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByLabel("Blast")).toHaveAccessibleDescription(/Indirect fire places a template/);
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Blast")).toBeFocused();
  await page.keyboard.type("2,5");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("Saved");

  await page.reload();
  await expect(page.getByRole("listitem").filter({ hasText: "<b>Hill</b> mortar" })).toContainText(
    "blast 2.5″",
  );
  await button(page, "Copy <b>Hill</b> mortar").click();
  await button(page, "Save weapon").click();
  await button(page, "Delete <b>Hill</b> mortar (2)").click();
  await expect(button(page, "Edit <b>Hill</b> mortar (2)")).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(button(page, "Edit <b>Hill</b> mortar (2)")).toBeVisible();
});

test("on a phone an army file is previewed, corrected and picked from before anything is added", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("#/armoury");
  await page.getByLabel("Import weapons").setInputFiles(file("marsh.rosz", zipped(MARSH_GUARD)));
  const preview = page.getByRole("dialog");
  await expect(preview).toContainText("3 weapons read: 1 D and 2 I. 2 skipped. 1 repeat merged.");
  await expect(preview).toContainText("D6 shots are taken as 3");
  await expect(preview).toContainText("range not understood: “2D6 paces”");
  await expect(button(preview, "Add 2 weapons")).toBeFocused();
  await expectUsable(page);

  await preview.getByLabel("Blast size").fill("3");
  await page.keyboard.press("Enter");
  await preview.getByRole("checkbox", { name: "Reed gun" }).uncheck();
  await button(preview, "Edit Peat lobber").click();
  await preview.getByLabel("Power").fill("2");
  await button(preview, "Add 2 weapons").click();
  await expect(page.getByRole("status")).toHaveText("Added 2 weapons.");
  await expectUsable(page);

  const csv = await downloaded(page, "Export weapons");
  expect(csv.split("\r\n").slice(1)).toEqual([
    "Eel mortar,I,8,40,3,0,,1,",
    "Peat lobber,I,10,50,4,2,,1,",
    "",
  ]);
  await page.getByLabel("Import weapons").setInputFiles(file("weapons.csv", csv));
  await expect(preview).toContainText("Your armoury has all of these already.");
});

test("rows arrive by paste and by drop, and a bad or cancelled file changes nothing", async ({ page }) => {
  await page.goto("#/armoury");
  await button(page, "Paste rows").click();
  await page.getByRole("textbox", { name: "Rows" }).fill("a shopping list");
  await button(page, "Preview").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("no header row");
  await page.getByRole("textbox", { name: "Rows" }).fill("Sling\tD\t\t12");
  await button(page, "Preview").click();
  await button(page, "Add 1 weapon").click();
  await expect(page.getByRole("status")).toHaveText("Added 1 weapon.");
  const before = await downloaded(page, "Save backup");

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "cut.cat"));
      return transfer;
    },
    MARSH_GUARD.slice(0, 300),
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByRole("alert")).toContainText("cut.cat was not opened. It is cut short at line 4");

  // Cancel is pressed from inside the page at the first step of progress, so the test cannot lose a race.
  await page.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector("progress")?.value > 0) document.querySelector(".notice-bar button").click();
    }).observe(document.body, { subtree: true, attributes: true });
  });
  await page.getByLabel("Import weapons").setInputFiles(file("large.catz", zipped(largeArmy(8_000_000))));
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await downloaded(page, "Save backup")).toEqual(before);
});

test("a deck is entered, plotted and exported, and a backup carries it to another browser", async ({
  page,
  browser,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("#/armoury");
  await button(page, "New deck").click();
  await page.getByLabel("Deck name").fill("Club deck");
  await button(page, "Add a card").click();
  await page.getByLabel("Fall, row 2").selectOption("long");
  await page.getByLabel("Damage, row 2").selectOption("Text only");
  await button(page, "Save deck").click();
  await expect(page.getByLabel("Inches, row 2")).toBeFocused();
  await expectUsable(page);
  await page.getByLabel("Inches, row 2").fill("3");
  await page.keyboard.press("Escape");
  await button(page, "Go on editing").click();
  await page.getByLabel("Text, row 2").fill("Smoke");
  await page.getByLabel("Infantry, severity 1").selectOption("none");
  await button(page, "Save deck").click();
  await expect(page.getByRole("status")).toContainText("“Club deck” is now in use, with 2 cards.");
  await expect(page.getByRole("figure")).toContainText("The deck leans 1.5″ long.");

  const deck = await downloaded(page, "Export deck");
  expect(JSON.parse(deck)).toMatchObject({
    cards: [{ damage: "solid" }, { direction: "long", inches: 3, text: "Smoke" }],
    damageTable: { infantry: ["none", "casualty", "casualty", "casualty", "casualty"] },
  });
  const backup = await downloaded(page, "Save backup");
  await button(page, "Restore our deck").click();
  await expect(page.getByRole("figure")).toContainText("36 cards");
  await page.getByLabel("Import deck").setInputFiles(file("club.json", deck));
  await expect(page.getByRole("figure")).toContainText("2 cards");
  await expect(page.getByLabel("Deck in use").getByRole("option")).toHaveCount(2);

  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await elsewhere.getByLabel("Restore backup").setInputFiles(file("backup.json", backup));
  await expect(elsewhere.getByRole("status")).toHaveText("Restored 1 deck.");
  expect(await downloaded(elsewhere, "Export deck")).toEqual(deck);
  await elsewhere.close();
});

test("own weapons and deck are used in Practice, Table and a contest, and travel in a link", async ({
  page,
  browser,
}) => {
  const deck = { ...OUR_DECK, name: "Club deck", cards: [{ text: "A flock of geese" }] };
  await page.goto("#/armoury");
  await page.getByLabel("Import deck").setInputFiles(file("club.json", writeDeckFile(deck)));
  await expect(page.getByRole("status")).toContainText("now in use");
  await page
    .getByLabel("Import weapons")
    .setInputFiles(file("guns.csv", "name,fire,blast\nPeat lobber,I,4.5"));
  await press(page, "Add 1 weapon");
  const fireAndDraw = async (at) => {
    await guessField(at).fill("30");
    await press(at, "Fire");
    await press(at, "Draw card");
    await expect(at.getByRole("status")).toContainText("A flock of geese");
  };

  await page.getByRole("link", { name: "Practice", exact: true }).click();
  await page.getByText("Settings", { exact: true }).click();
  await page.getByLabel("Use my armoury's weapons and deck").check();
  await expect(page.getByRole("main")).toContainText("Peat lobber");
  await fireAndDraw(page);

  await page.getByRole("link", { name: "Table", exact: true }).click();
  await select(page, "Weapon").selectOption("Peat lobber");
  await press(page, "Share");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await fireAndDraw(page);

  await page.goto("#/club/contest");
  for (const name of ["Ann", "Ben"]) {
    await page.getByLabel("Player's name").fill(name);
    await page.keyboard.press("Enter");
  }
  await select(page, "Weapon").selectOption("Peat lobber (4.5″ blast)");
  await press(page, "Start the contest");
  await expect(page.getByRole("main")).toContainText("Peat lobber");
  await page.goto("#/armoury/backup");
  const backup = await downloaded(page, "Save backup");
  await page.close();

  const friend = await browser.newPage({ viewport: { width: 800, height: 600 }, reducedMotion: "reduce" });
  await friend.goto(link);
  await expect(select(friend, "Weapon")).toHaveValue("Peat lobber");
  await fireAndDraw(friend);
  await press(friend, "Keep this table's weapons and deck");
  await expect(friend.getByText("Added 1 weapon and 1 deck to your armoury.")).toBeVisible();
  await friend.getByRole("link", { name: "Armoury", exact: true }).click();
  await friend.getByLabel("Restore backup").setInputFiles(file("backup.json", backup));
  await expect(friend.getByRole("status")).toHaveText(
    /^Restored .*your Practice settings.* and your contest\./,
  );
  await friend.close();
});

test("in the deck editor Enter moves on and deletions are undone, and Print loses no text", async ({
  page,
}) => {
  const texts = ["The shell falls among the men. ", "WHOOMPH! ", "砲", "a\n"].map((words) =>
    words.repeat(500).slice(0, 500),
  );
  const cards = texts.map((text) => ({ text, damage: "solid", direction: "short-right", inches: 2.5 }));
  await page.goto("#/armoury");
  await page
    .getByLabel("Import deck")
    .setInputFiles(file("long.json", writeDeckFile({ ...OUR_DECK, name: "Long", cards })));
  await expect(page.getByRole("status")).toContainText("now in use");
  await button(page, "Edit deck").click();
  await page.getByLabel("Copies, row 1").press("Enter");
  await expect(page.getByLabel("Fall, row 1")).toBeFocused();
  for (const row of [4, 3]) await button(page, `Remove row ${row}`).click();
  const editor = page.getByRole("dialog");
  await expect(editor).toContainText("2 cards");
  for (const count of [3, 4]) {
    await button(editor, "Undo").click();
    await expect(editor).toContainText(`${count} cards`);
  }
  await button(page, "Save deck").click();
  await page
    .getByLabel("Import weapons")
    .setInputFiles(file("guns.csv", "name,fire,blast\nMortar,I,4.5\nSpare,I,4"));
  await button(page, "Add 2 weapons").click();
  await expect(page.getByRole("status")).toContainText("Added 2 weapons");

  await page.goto("#/print");
  await expect(page.getByLabel("4.5″ template")).toBeChecked();
  await expect(page.getByLabel("4″ template")).not.toBeChecked();
  await page.emulateMedia({ media: "print" });
  const hidden = await page
    .locator(".card-text")
    .evaluateAll((all) => all.map((text) => text.scrollHeight - text.clientHeight));
  expect(hidden).toEqual([0, 0, 0, 0]);
});

test("in centimetres the armoury and Print show no inch, a length reopens as typed, and files stay in inches", async ({
  page,
}) => {
  const expectNoInch = async () =>
    expect(await page.getByRole("main").innerText()).not.toMatch(/″|\binch(?!es\s+Centimetres)/i);
  await page.goto("#/armoury");
  await page.getByRole("radio", { name: "Centimetres" }).check();
  await button(page, "New weapon").click();
  await page.getByLabel("Name", { exact: true }).fill("Sling");
  await page.getByLabel("Max range").fill("127");
  await page.getByLabel("Blast").fill("18");
  await expectNoInch();
  await button(page, "Save weapon").click();
  expect(await downloaded(page, "Export weapons")).toContain("Sling,D,0,50,7.08");
  await button(page, "Edit deck").click();
  await expect(page.getByLabel("Centimetres, row 4")).toHaveValue("2.54");
  await expectNoInch();
  await button(page, "Close").click();
  await page.goto("#/print");
  await expect(page.getByLabel("18\u00a0cm template")).toBeVisible();
  await expectNoInch();

  await page.goto("#/armoury");
  await page.getByRole("radio", { name: "Inches" }).check();
  await button(page, "Edit Sling").click();
  await expect(page.getByLabel("Blast")).toHaveValue("18 cm");
});
