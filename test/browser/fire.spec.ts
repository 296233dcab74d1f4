import { expect, test } from "@playwright/test";
import { playersView } from "../../src/table/viewpoint";
import { button, chooseFile, FARM, guessField, openTable, press, select, tabTo } from "./player";
import { pixelOf } from "./pointing";
import { atRest, figuresDrawn, probeWebGl } from "./webgl-probe";

const [MORTAR, RIFLEMEN] = FARM.units;
const riflemenAt = (x, y) => ({ ...RIFLEMEN, models: [{ ...RIFLEMEN.models[0], x, y }] });

test("an indirect and a direct shot, by keyboard alone", async ({ page }) => {
  const { keyboard } = page;
  const status = page.getByRole("status");
  await page.goto("#/table");
  await openTable(page, FARM);

  await tabTo(page, guessField(page));
  await keyboard.type("2");
  await keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("minimum range of 4″");
  await keyboard.type("0");
  await keyboard.press("Enter");
  await expect(button(page, "Draw card")).toBeFocused();
  await keyboard.press("Enter");
  await expect(status).toContainText("Card:");
  await keyboard.press("Enter");
  await expect(status).toContainText("True distance 28.8″");
  await expect(status).toContainText("8.8″ short");
  await keyboard.press("Enter");
  await expect(guessField(page)).toBeFocused();
  await expect(page.getByRole("main")).not.toContainText("28.8");

  await tabTo(page, select(page, "Weapon"));
  await keyboard.type("Pistol");
  await expect(page.getByRole("radio", { name: "Indirect" })).toBeDisabled();
  await keyboard.press("Enter");
  await expect(status).toContainText("Out of reach");
});

test("a direct shot by keyboard rolls against Shooting Skill, and Reset restores the table", async ({
  page,
}) => {
  await page.goto("#/table");
  await openTable(page, {
    ...FARM,
    terrain: [],
    units: [{ ...MORTAR, weapon: "Longbow", skill: 1 }, RIFLEMEN],
  });
  await expect(button(page, "Fire")).toBeVisible();
  await tabTo(page, button(page, "Fire"));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("Riflemen, model 1: a casualty");
  await expect(page.getByRole("region", { name: "Log" })).toContainText("1 removed");
  await tabTo(page, button(page, "Reset"));
  await page.keyboard.press("Enter");
  await expect(select(page, "Target")).toContainText("Riflemen");
});

test("a shot by pointing at the scene, with no request to another origin", async ({ page, baseURL }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await probeWebGl(page);
  await page.goto("#/table");
  const gun = {
    name: "Gun",
    side: "blue",
    weapon: "Field gun",
    models: [{ figure: "field-gun", x: 50, y: 12 }],
  };
  const scout = { name: "Scout", side: "red", models: [{ figure: "rifleman", x: 71, y: 1 }] };
  await openTable(page, { ...FARM, name: "A scout in a near corner", units: [...FARM.units, gun, scout] });
  await atRest(page);
  for (const [role, { name, models }] of Object.entries({ Firer: gun, Target: scout })) {
    const { x, y } = await pixelOf(page, playersView(FARM.size), FARM.size, { ...models[0], z: 0.6 });
    await page.mouse.click(x, y);
    await expect(select(page, role).locator("option:checked")).toHaveText(name);
  }
  await guessField(page).fill("22½");
  await press(page, "Fire");
  await press(page, "Draw card");
  await expect(page.getByRole("region", { name: "Log" })).toContainText(
    "Gun at Scout: Field gun, guess 22.5″",
  );
  expect(requests.filter((url) => /^https?:/.test(url) && !url.startsWith(baseURL))).toEqual([]);
});

test("with the target moved the page reads the same, and it has no distance before Measure", async ({
  browser,
}) => {
  const readings = [];
  for (const [target, distance] of [
    [riflemenAt(30, 30), "28.8"],
    [riflemenAt(60, 42), "58.8"],
  ]) {
    const page = await browser.newPage();
    const read = async () =>
      `${await page.locator("body").innerText()}\n${await page.locator("body").ariaSnapshot()}`;
    await page.goto("#/table");
    await openTable(page, { ...FARM, units: [MORTAR, target] });
    await page.getByRole("application").waitFor();
    await guessField(page).fill("15");
    const aiming = await read();
    await press(page, "Fire");
    await button(page, "Draw card").waitFor();
    readings.push([aiming, await read()]);
    await press(page, "Draw card");
    await button(page, "Measure").waitFor();
    expect([...readings.at(-1), await read()].join()).not.toContain(distance);
    await press(page, "Measure");
    await expect(page.getByRole("status")).toContainText(`${distance}″`);
    await page.close();
  }
  expect(readings[1]).toEqual(readings[0]);
});

test("a dropped UTF-16 file opens, and a bad file leaves it open", async ({ page }) => {
  await page.goto("#/table");
  await select(page, "Target").waitFor();
  const bytes = [
    ...Buffer.from(`\uFEFF${JSON.stringify(FARM, null, 2).replaceAll("\n", "\r\n")}`, "utf16le"),
  ];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "farm.json"));
    return transfer;
  }, bytes);
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await expect(select(page, "Target")).toContainText("Riflemen");
  for (const [content, problem] of [
    ['{\n  "format" 1 }', "line 2, column 12"],
    [JSON.stringify({ ...FARM, version: 99 }), "made by a newer Fall of Shot"],
    [" ".repeat(6_000_000), "5 MB"],
  ]) {
    await chooseFile(page, Buffer.from(content));
    await expect(page.getByRole("alert")).toContainText(problem);
    await expect(select(page, "Target")).toContainText("Riflemen");
  }
});

test("without WebGL there is a message, and the panel still fires", async ({ page }) => {
  await page.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
    };
  });
  await page.goto("#/table");
  await expect(page.getByRole("alert")).toContainText("WebGL");
  await guessField(page).fill("20");
  await press(page, "Fire");
  await expect(button(page, "Draw card")).toBeVisible();
});

test("a lost context is reported, and the table is redrawn with the shot as it was", async ({ page }) => {
  await probeWebGl(page);
  await page.goto("#/table");
  await figuresDrawn(page);
  await guessField(page).fill("20");
  await press(page, "Fire");
  const canvas = page.locator(".table-scene canvas").first();
  await canvas.evaluate((element) =>
    element.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await press(page, "Redraw the table");
  await expect(canvas).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(button(page, "Draw card")).toBeVisible();
});
