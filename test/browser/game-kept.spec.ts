import { expect, test } from "@playwright/test";
import { writeDeckFile } from "../../src/modes/armoury/formats/deck-file";
import { OUR_DECK } from "../../src/systems/cards/rules/deck";
import {
  button,
  downloaded,
  guessField,
  press,
  readyMade,
  savedFromMenu,
  select,
  withoutScene,
} from "./player";

const tab = (page, name) => page.getByRole("tab", { name }).click();
const field = (page, name) => page.getByLabel(name, { exact: true });
const title = (page) =>
  page.getByRole("region", { name: "Panel" }).getByRole("heading", { level: 2 }).first();
const log = (page) => page.getByRole("region", { name: "Log" });
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

test.beforeEach(({ context }) => withoutScene(context));

const GAMES = [
  {
    system: "cards",
    table: "Hill Farm",
    async play(page) {
      await guessField(page).fill("22");
      for (const name of ["Fire", "Draw card", "Next shot"]) await press(page, name);
    },
  },
  {
    system: "asl",
    table: "ASL: the C9.5 example",
    async play(page) {
      await press(page, "Fire");
      for (const news of ["takes the critical hit", "4-6-7 squad: NMC", "Critical hit, Shock"]) {
        await page.keyboard.press("Enter");
        await expect(page.getByRole("status")).toContainText(news);
      }
    },
  },
  {
    system: "lhy",
    table: "LHY: the mill wood",
    async play(page) {
      await select(page, "Observer").selectOption("Leutnant");
      await press(page, "Request fire");
    },
  },
];

for (const { system, table, play } of GAMES) {
  test(`a game of ${system} outlasts another page, a reload, an edit, Reset, other rules and a backup`, async ({
    page,
    browser,
  }) => {
    await page.goto(`#/${readyMade(system, table)}`);
    await play(page);
    const played = await log(page).textContent();
    const goesOn = (at = page) => expect(log(at)).toHaveText(played);

    await page.getByRole("link", { name: "Club", exact: true }).click();
    await page.getByRole("link", { name: "Table", exact: true }).click();
    await goesOn();
    await page.reload();
    await goesOn();

    await tab(page, "Edit");
    await select(page, "Selected").selectOption({ index: 2 });
    await page.getByText("Exact figures").click();
    await type(page, "From left edge (inches)", "5");
    await page.reload();
    await goesOn();
    await tab(page, "Edit");
    await select(page, "Selected").selectOption({ index: 2 });
    await page.getByText("Exact figures").click();
    await expect(field(page, "From left edge (inches)")).toHaveValue("5");
    await tab(page, "Fire");

    await press(page, "Reset");
    await expect(log(page)).toHaveCount(0);
    await select(page, "Rule system").selectOption(system === "asl" ? "lhy" : "asl");
    await select(page, "Hex size").selectOption("2″");
    for (const what of ["change of hex size", "change of rule system", "Reset"])
      await press(page, `Undo ${what}`);
    await goesOn();

    await page.goto("#/armoury");
    const backup = await downloaded(page, "Save backup");
    const elsewhere = await browser.newPage({ reducedMotion: "reduce" });
    await withoutScene(elsewhere);
    await elsewhere.goto(page.url());
    await elsewhere.getByLabel("Restore backup").setInputFiles(file("backup.json", backup));
    await expect(elsewhere.getByRole("status")).toContainText("1 table");
    await elsewhere.getByRole("link", { name: "Table", exact: true }).click();
    await press(elsewhere, "Tables");
    await elsewhere
      .getByRole("region", { name: "Your tables" })
      .getByRole("button", { name: table, exact: true })
      .click();
    await goesOn(elsewhere);
    await elsewhere.close();
  });
}

test("a rename in a second tab leaves the first its game and its undo", async ({ page, context }) => {
  await page.goto("#/table");
  await GAMES[0].play(page);
  await tab(page, "Edit");
  await select(page, "Selected").selectOption("Tank");
  await page.getByText("Exact figures").click();
  await type(page, "From left edge (inches)", "20");
  const second = await context.newPage();
  await second.goto("#/table");
  await press(second, "Tables");
  await type(second, "Name of the open table", "Renamed");
  await expect(title(page)).toHaveText("Renamed");
  await press(page, "Undo");
  await expect(field(page, "From left edge (inches)")).toHaveValue("12");
  await expect(title(page)).toHaveText("Renamed");
  await tab(page, "Fire");
  await expect(log(page).getByRole("listitem")).toHaveCount(1);
});

test("a table follows a renamed weapon, and one that brought a copy offers the armoury's", async ({
  page,
}) => {
  await page.goto("#/armoury");
  await page.getByLabel("Import weapons").setInputFiles(file("guns.csv", "name,fire,blast\nHornet,I,4.5"));
  await press(page, "Add 1 weapon");
  await page.goto("#/table");
  await select(page, "Weapon").selectOption("Hornet");
  const sent = await savedFromMenu(page, "Save table");
  await page.goto("#/armoury");
  await press(page, "Edit Hornet");
  await field(page, "Name").fill("Wasp");
  await page
    .getByRole("dialog")
    .getByLabel(/^Blast/)
    .fill("6");
  await press(page, "Save weapon");
  await page.goto("#/table");
  await expect(select(page, "Weapon")).toHaveValue("Wasp");
  await expect(page.getByRole("main")).toContainText("blast 6″");

  await page.getByLabel("Open table").setInputFiles(file("table.json", sent.replaceAll("Hornet", "Wasp")));
  await expect(page.getByText("This table plays with its own copy of Wasp.")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("blast 4.5″");
  await press(page, "Use the armoury's");
  await expect(page.getByRole("main")).toContainText("blast 6″");
  await expect(button(page, "Use the armoury's")).toHaveCount(0);
});

test("Backspace in a unit's form deletes nothing, deleted tables come back in turn, and a local link says so", async ({
  page,
}) => {
  await page.goto("#/table");
  await tab(page, "Edit");
  await select(page, "Selected").selectOption("Patrol");
  await page.getByRole("radio", { name: "Line" }).press("Space");
  await page.keyboard.press("Backspace");
  await expect(field(page, "Name")).toHaveValue("Patrol");
  await press(page, "Share");
  await expect(page.getByText("This link opens only on this computer")).toBeVisible();
  await expect(button(page, "Save the file")).toBeVisible();

  await press(page, "Tables");
  await press(page, "Duplicate table");
  const saved = page.getByRole("region", { name: "Your tables" }).getByRole("listitem");
  await press(page, "Delete Hill Farm");
  await press(page, "Delete Hill Farm copy");
  await expect(saved).toHaveCount(0);
  await press(page, "Close");
  await press(page, "Tables");
  for (const count of [1, 2]) {
    await press(page, "Put it back");
    await expect(saved).toHaveCount(count);
  }
});

test("a weapon and a target chosen in Preview are kept, and a shot that waits for its card comes first", async ({
  page,
}) => {
  await page.goto("#/table");
  await tab(page, "Preview");
  await expect(button(page, "Best shot")).toBeVisible();
  await select(page, "Weapon").selectOption("Siege mortar");
  await select(page, "Target").selectOption("Tank");
  for (const leave of [() => tab(page, "Fire"), () => page.reload()]) {
    await leave();
    await expect(guessField(page)).toBeVisible();
    await expect(select(page, "Weapon")).toHaveValue("Siege mortar");
    await expect(select(page, "Target").locator(":checked")).toHaveText("Tank");
  }

  await type(page, "Range guess", "22");
  await tab(page, "Preview");
  await select(page, "Target").selectOption("Patrol");
  await press(page, "Best shot");
  await press(page, "Finish the last shot");
  await press(page, "Draw card");
  await expect(log(page).getByRole("listitem")).toHaveText([/at Tank: Siege mortar.*22\.0″/]);
});

test("a contest's weapon follows the armoury, and a card drawn in Practice outlasts its deck", async ({
  page,
}) => {
  const useDeck = async (text) => {
    await page.goto("#/armoury");
    await page
      .getByLabel("Import deck")
      .setInputFiles(file("deck.json", writeDeckFile({ ...OUR_DECK, name: text, cards: [{ text }] })));
    await expect(page.getByRole("status")).toContainText(`“${text}” is now in use`);
  };
  const drawCard = async () => {
    await type(page, "Range guess", "30");
    await press(page, "Draw card");
  };
  await useDeck("Geese!");
  await page.getByLabel("Import weapons").setInputFiles(file("guns.csv", "name,fire,blast\nHornet,I,4.5"));
  await press(page, "Add 1 weapon");
  await page.goto("#/club/contest");
  for (const name of ["Ann", "Ben"]) await type(page, "Player's name", name);
  await select(page, "Weapon").selectOption("Hornet (4.5″ blast)");
  await press(page, "Start the contest");
  await page.goto("#/practice");
  await press(page, "Settings");
  await page.getByLabel("Use my armoury's weapons and deck").check();
  await expect(page.getByRole("main")).toContainText("4.5″ template");
  await drawCard();

  await useDeck("Smoke.");
  await press(page, "Edit Hornet");
  await field(page, "Name").fill("Wasp");
  await page
    .getByRole("dialog")
    .getByLabel(/^Blast/)
    .fill("6");
  await press(page, "Save weapon");
  await page.goto("#/practice");
  await page.reload();
  await expect(page.getByRole("status")).toContainText("Card: Geese! ");
  await expect(page.getByRole("main")).toContainText("4.5″ template");
  await press(page, "Next shot");
  await expect(page.getByRole("main")).toContainText("6″ template");
  await drawCard();
  await expect(page.getByRole("status")).toContainText("Card: Smoke. ");

  await page.goto("#/club/contest");
  await expect(page.getByRole("region", { name: "Caption" })).toContainText("Wasp");
  await page.getByText("Settings", { exact: true }).click();
  await expect(select(page, "Weapon").locator(":checked")).toHaveText("Wasp (6″ blast)");
});
