import { expect, test } from "@playwright/test";
import { button, FARM, guessField, openTable, press, savedFromMenu, select, tabTo } from "./player";
import { dragFinger, dragMouse, fromAbove } from "./pointing";
import { expectUsable } from "./usable";
import { atRest, probeWebGl } from "./webgl-probe";

const tab = (page, name) => page.getByRole("tab", { name });
const field = (page, name) => page.getByLabel(name, { exact: true });
const title = (page) => page.getByRole("heading", { level: 2 }).first();

async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

test("a 5 × 5 regiment of 25 mm squares under a 3″ template reads 1 whole and 12 partial", async ({
  page,
}) => {
  await page.goto("#/table");
  await press(page, "Tables");
  await press(page, "New table");
  await press(page, "Add unit");
  await press(page, "Spearman");
  await press(page, "Set down on clear ground");
  await type(page, "Ranks", "5");
  await type(page, "Files", "5");
  await select(page, "Base").selectOption("25 mm square");
  await expect(field(page, "Models")).toHaveValue("25");
  await tab(page, "Preview").click();
  await expect(page.getByRole("radio", { name: "3″" })).toBeChecked();
  await expect(page.getByRole("status")).toContainText("Spearmen: 1 whole, 12 partial");

  await page.reload();
  await expect(title(page)).toHaveText("New table");
  await expect(select(page, "Firer")).toContainText("Spearmen");
});

test("by keyboard: edit, undo, find the best shot and take it, and the aids vanish", async ({ page }) => {
  await page.goto("#/table");
  await openTable(page, FARM);
  await tabTo(page, tab(page, "Fire"));
  await page.keyboard.press("ArrowRight");
  await expect(button(page, "Add unit")).toBeVisible();
  await expect(tab(page, "Edit")).toBeFocused();
  await select(page, "Selected").selectOption({ label: "Riflemen" });
  await page.getByText("Exact figures").click();
  await tabTo(page, button(page, "Duplicate"));
  for (const key of ["ArrowRight", "Shift+ArrowRight", "r"]) await page.keyboard.press(key);
  await expect(field(page, "From left edge (inches)")).toHaveValue("31.1");
  await expect(field(page, "Degrees turned to the left")).toHaveValue("195");
  await page.keyboard.press("Delete");
  await expect(select(page, "Selected")).not.toContainText("Riflemen");
  for (let step = 0; step < 4; step += 1) await page.keyboard.press("Control+z");
  await expect(field(page, "From left edge (inches)")).toHaveValue("30");

  await tab(page, "Preview").press("Enter");
  await page.getByLabel("Range rings").press("Space");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText(/Best shot: declare Riflemen and guess \d+\.\d″/);
  await expect(page.getByRole("region", { name: "Odds" })).toContainText("36 cards");
  await page.keyboard.press("Enter");
  await expect(button(page, "Draw card")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/%|away|partial/);
  await expect(button(page, "Count bases")).toHaveCount(0);
  await press(page, "Draw card");
  await press(page, "Count bases");
  await expect(button(page, "Count bases")).toHaveAttribute("aria-pressed", "true");
  await tab(page, "Preview").click();
  await tab(page, "Fire").click();
  await press(page, "Next shot");
  await page.getByText("Rules and deck").click();
  await expect(page.getByRole("main")).toContainText("35 of 36 cards left");
});

test("a unit follows a finger, and a template the mouse", async ({ page }) => {
  await probeWebGl(page);
  await page.goto("#/table");
  await openTable(page, FARM);
  await tab(page, "Edit").click();
  await expect(button(page, "Add unit")).toBeVisible();
  await page.getByText("Exact figures").click();
  const [riflemen, halfWay, clearing] = await fromAbove(page, [30, 30], [40, 30], [50, 30]);
  await dragFinger(page, riflemen, halfWay, clearing);
  await expect(field(page, "From left edge (inches)")).toHaveValue(/^(49\.[5-9]|50(\.[0-5])?)$/);
  await tab(page, "Preview").click();
  await expect(page.getByRole("status")).toContainText("Riflemen: 1 whole");
  const [template, mortar] = await fromAbove(page, [50, 30], [12, 6]);
  await dragMouse(page, template, mortar);
  await expect(page.getByRole("status")).toContainText("touches 1 friend");
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("units are set down, boxed and moved as one", async ({ page }) => {
    await probeWebGl(page);
    await page.goto("#/table");
    for (const name of ["Tables", "New table", "Add unit", "Spearman"]) await button(page, name).tap();
    const [left, right, from, to, dropped] = await fromAbove(
      page,
      [20, 10],
      [50, 10],
      [6, 2],
      [64, 20],
      [20, 30],
    );
    for (const { x, y } of [left, right]) await page.touchscreen.tap(x, y);
    await button(page, "Select several").tap();
    await dragFinger(page, from, right, to);
    await expect(select(page, "Selected")).toContainText("2 things");
    await dragFinger(page, left, to, dropped);
    const { units } = JSON.parse(await savedFromMenu(page, "Save table"));
    const depths = units.map(({ models }) => models.reduce((sum, { y }) => sum + y, 0) / models.length);
    expect(depths.map(Math.round)).toEqual([30, 30]);
  });
});

test("14 units and 6 pieces are laid out in at most 50 actions, and a box moves several as one", async ({
  page,
}) => {
  await probeWebGl(page);
  await page.goto("#/table");
  let actions = 0;
  const click = (control) => {
    actions += 1;
    return control.click();
  };
  await click(button(page, "Tables"));
  await click(button(page, "New table"));
  await click(button(page, "Add unit"));
  const across = [8, 17, 26, 35, 44, 53, 62];
  const [from, to, held, dropped, ...spots] = await fromAbove(
    page,
    [3, 2],
    [21, 14],
    [17, 8],
    [17, 15],
    ...[8, 40, 24].flatMap((y) => across.map((x) => [x, y])),
  );
  actions += 1;
  const setDown = async (name, count) => {
    await click(button(page, name));
    for (const { x, y } of spots.splice(0, count)) await click({ click: () => page.mouse.click(x, y) });
  };
  for (const [side, ...army] of [
    ["Blue", ["Spearman", 3], ["Archer", 2], ["Knight", 1], ["Siege mortar", 1]],
    ["Red", ["Orc", 3], ["Archer", 2], ["Ogre", 1], ["Trebuchet", 1]],
  ]) {
    await click(page.getByRole("radio", { name: side }));
    for (const [figure, count] of army) await setDown(figure, count);
  }
  await click(button(page, "Add terrain"));
  for (const kind of ["Wood", "Wall", "Building"]) await setDown(kind, 2);
  expect(actions).toBeLessThanOrEqual(50);

  await press(page, "Select several");
  await dragMouse(page, from, to);
  await dragMouse(page, held, dropped);
  await expect(select(page, "Selected")).toContainText("2 things");
  const { units, terrain } = JSON.parse(await savedFromMenu(page, "Save table"));
  const middle = ({ models }, axis) =>
    Math.round(models.reduce((sum, model) => sum + model[axis], 0) / models.length);
  expect(units.map((unit) => [unit.side, middle(unit, "x"), middle(unit, "y")])).toEqual([
    ...across.map((x) => ["blue", x, x < 20 ? 15 : 8]),
    ...across.map((x) => ["red", x, 40]),
  ]);
  expect(terrain.map(({ x }) => Math.round(x))).toEqual(across.slice(0, 6));
});

test("a link opens in a fresh profile, markup in names stays text, and a cut link destroys nothing", async ({
  page,
  browser,
  baseURL,
}) => {
  const name = "<img src=x>";
  const table = { ...FARM, name, units: FARM.units.map((unit) => ({ ...unit, name })) };
  await page.goto("#/table");
  await openTable(page, table);
  await press(page, "Share");
  const link = await field(page, "Link").inputValue();
  const file = await savedFromMenu(page, "Save table");
  await page.close();

  const profile = await browser.newContext({
    baseURL,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    viewport: { width: 800, height: 500 },
  });
  const friend = await profile.newPage();
  await friend.goto(link);
  await expect(title(friend)).toHaveText(name);
  await expect(select(friend, "Target")).toContainText(`${name} (2)`);
  await expect(friend).toHaveURL(/#\/table$/);
  expect(await savedFromMenu(friend, "Save table")).toBe(file);

  await friend.goto(link.slice(0, -30));
  await expect(friend.getByRole("alert")).toContainText("truncated");
  await expect(title(friend)).toHaveText(name);

  await tab(friend, "Preview").click();
  await expect(friend.getByRole("status")).toContainText(name);
  await expect(friend.getByRole("alert")).toHaveCount(0);
  await tab(friend, "Edit").click();
  await type(friend, "Table name", "My changes");
  await press(friend, "Undo");
  await expect(title(friend)).toHaveText(name);
  await press(friend, "Redo");
  await friend.goto(link);
  await expect(title(friend)).toHaveText(name);
  await press(friend, "Tables");
  await press(friend, `Delete ${name}`);
  await expect(button(friend, name)).toHaveCount(0);
  await press(friend, "Put it back");
  await expect(button(friend, name)).toBeVisible();
  await expect(friend.locator("img[src=x]")).toHaveCount(0);
  await press(friend, "My changes");
  await expect(title(friend)).toHaveText("My changes");
  await profile.close();
});

test("settings outlast a reload, and Save picture writes a PNG", async ({ page }) => {
  await probeWebGl(page);
  await page.goto("#/table");
  await page.getByText("Rules and deck").click();
  await select(page, "The tape starts at").selectOption("centre");
  await atRest(page);
  expect((await savedFromMenu(page, "Save picture")).slice(1, 4)).toBe("PNG");
  await page.reload();
  await expect(guessField(page)).toBeVisible();
  await page.getByText("Rules and deck").click();
  await expect(select(page, "The tape starts at")).toHaveValue("centre");
});

test("in centimetres no inch shows, and an arrow key moves a thing by one", async ({ page }) => {
  const expectNoInch = () => expect(page.locator("body")).not.toContainText(/″|\binch|\bfeet|\d ft/i);
  await page.goto("#/table");
  await tab(page, "Edit").click();
  await page.getByRole("radio", { name: "Centimetres" }).check();
  await page.getByText("Exact figures").click();
  await type(page, "Width (cm)", "5");
  await expect(page.getByRole("alert")).toContainText("cm");
  await select(page, "Table size").selectOption({ index: 1 });
  await expect(field(page, "Width (cm)")).toHaveValue("180");
  await expectNoInch();
  await select(page, "Selected").selectOption({ index: 1 });
  await type(page, "From left edge (cm)", "50");
  await button(page, "Duplicate").press("ArrowRight");
  await expect(field(page, "From left edge (cm)")).toHaveValue("51");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText(/by 1\scm/);
  await expectNoInch();
  await page.keyboard.press("Escape");
  await tab(page, "Preview").click();
  await press(page, "Best shot");
  await expect(page.getByRole("status")).toContainText("Best shot");
  await expectNoInch();
  await tab(page, "Fire").click();
  for (const system of ["asl", "lhy"]) {
    await select(page, "Rule system").selectOption(system);
    await expect(page.getByRole("main")).toContainText(system === "asl" ? "Manned by" : "Observer");
    await expectNoInch();
  }
});

test("on a phone, Edit, Preview and the list of tables fit and pass axe", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("#/table");
  await press(page, "Tables");
  await expect(button(page, "Siege lines")).toBeVisible();
  await expectUsable(page);
  await press(page, "The orcs come down");
  await expect(title(page)).toHaveText("The orcs come down");
  await tab(page, "Edit").click();
  await select(page, "Selected").selectOption({ label: "Orc horde" });
  await select(page, "Base").selectOption("Any other size");
  await press(page, "Add unit");
  await expectUsable(page);
  await tab(page, "Preview").click();
  await press(page, "Best shot");
  await expect(page.getByRole("slider")).toBeAttached();
  await expectUsable(page);
});
