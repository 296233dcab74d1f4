import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { writeRecordJson } from "../../src/library/record/record-json";
import { simulateRounds } from "../coach/simulated-player";
import { button, downloaded, press } from "./player";
import { expectUsable } from "./usable";

const record = writeRecordJson({ rounds: simulateRounds({ shots: 150, bias: { depth: -20 } }), damaged: [] });

const importText = (page, name, text) =>
  page.getByLabel("Import record").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function exported(page, kind) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: `Export ${kind}` }).click();
  return readFileSync(await (await download).path(), "utf8");
}

const expectShots = (page, size) => expect(page.getByText(size, { exact: true })).toBeVisible();

async function recordShot(page, guess, tape) {
  await expect(page.getByLabel("Range guess")).toBeFocused();
  for (const length of [guess, tape]) {
    await page.keyboard.type(length);
    await page.keyboard.press("Enter");
  }
}

test("a record that is exported, deleted and imported is the same record", async ({ page }) => {
  await page.goto("#/progress");
  await expectShots(page, "0 shots");
  await importText(page, "record.json", record);
  await expectShots(page, "150 shots");
  const files = { JSON: await exported(page, "JSON"), CSV: await exported(page, "CSV") };
  expect(JSON.parse(files.JSON)).toEqual(JSON.parse(record));

  await page.getByRole("button", { name: "Delete record" }).click();
  await page.getByRole("button", { name: "Keep it" }).click();
  await importText(page, "again.csv", files.CSV);
  await expect(page.getByRole("status")).toContainText("Nothing new. You already had 150");

  for (const [kind, text] of Object.entries(files)) {
    await page.getByRole("button", { name: "Delete record" }).click();
    await page.getByRole("button", { name: "Delete it" }).click();
    await expectShots(page, "0 shots");
    await importText(page, `record.${kind}`, text);
    await expectShots(page, "150 shots");
    expect(await exported(page, "JSON")).toBe(files.JSON);
  }

  await importText(page, "later.json", record.replace('"version":2', '"version":3'));
  await expect(page.getByRole("alert")).toContainText("made by a newer Fall of Shot");
  await page.reload();
  await expectShots(page, "150 shots");
});

test("Progress names a bias and offers its drill, on a phone and in a second tab", async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("#/progress");
  await expectShots(page, "0 shots");
  const other = await context.newPage();
  await other.goto("#/progress");
  await importText(other, "record.json", record);
  await expectShots(other, "150 shots");
  await other.close();

  await expect(page.getByText(/You guess about \d+% short when firing away from you/)).toBeVisible();
  await expect(page.getByRole("img", { name: "Error by range" })).toHaveAccessibleDescription(/12–24″: \d/);
  await page.getByText("Error by range, in figures").click();
  await expect(page.getByRole("rowheader", { name: "24–36″" })).toBeVisible();
  await expectUsable(page);
  await page.getByRole("button", { name: "Drill shots along your view" }).click();
  await expect(page.getByText("Expect more shots that run away from you.")).toBeVisible();
});

test("real-table shots are typed from the keyboard and kept apart", async ({ page }) => {
  await page.goto("#/real-table");
  await recordShot(page, "24", "26 1/2");
  await expect(page.getByText("2.5″ short (9%).")).toBeVisible();
  await recordShot(page, "240", "61 cm");
  await expectShots(page, "2 shots");
  await page.getByRole("button", { name: "Take it back" }).click();
  await expectShots(page, "1 shot");
  await press(page, "Take it back");
  await expectShots(page, "0 shots");
  await button(page, "Put it back").press("Enter");
  await expectShots(page, "1 shot");
  await page.getByLabel("Range guess").focus();
  await recordShot(page, "12", "far");
  await expect(page.getByRole("alert")).toContainText("does not read as a length");
  await expect(page.getByLabel("Tape reading")).toBeFocused();
  await expectUsable(page);
  await page.reload();
  await expectShots(page, "1 shot");
  await page.getByRole("link", { name: "Progress" }).click();
  await expectShots(page, "0 shots");
});

test("with a full store there is a warning, and the drill goes on", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await page.goto("#/real-table");
  await recordShot(page, "24", "20");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await recordShot(page, "30", "30");
  await expectShots(page, "2 shots");
});

test("a sheet's new rows are shown before they are added, and imports and Delete are undone in turn", async ({
  page,
}) => {
  await page.goto("#/real-table");
  await importText(page, "first.csv", "guess,tape\n24,26\n10,12\n30,31");
  await press(page, "Add 3 shots");
  await expectShots(page, "3 shots");
  await importText(page, "second.csv", "guess,tape\n24,26\n18,21\n40,35");
  await expect(page.getByRole("dialog").getByRole("row")).toHaveText([/Guess/, /^218.0″21.0″/, /^340.0″/]);
  await expectUsable(page);
  await press(page, "Add 2 shots");
  await expectShots(page, "5 shots");
  await importText(page, "corrected.csv", "guess,tape\n25,26\n10,12\n30,31");
  await page.getByLabel(/Remove 1 shot .*24.0″ for 26.0″/).check();
  await press(page, "Add 1 shot");
  await expect(page.getByText(/Removed 1 shot/)).toBeVisible();
  await page.keyboard.type("7");
  await expect(page.getByLabel("Range guess")).toHaveValue("7");
  await press(page, "Delete record");
  await press(page, "Delete it");
  await expectShots(page, "0 shots");
  await button(page, "Undo").press("Enter");
  await expect(page.getByText(/Undone: Deleted/)).toBeVisible();
  await button(page, "Undo").press("Enter");
  await expect(page.getByText(/Undone: Added 1 shot/)).toBeVisible();
  expect(await exported(page, "CSV")).toMatch(/,1,24,26,/);
  for (const size of ["3 shots", "0 shots"]) {
    await button(page, "Undo").press("Enter");
    await expectShots(page, size);
  }
});

test("lasting storage is asked for once there is a shot, and a refusal is shown with the last backup", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.standalone = true;
    navigator.storage.persisted = async () => Boolean(localStorage.granted);
    navigator.storage.persist = async () => ++window.asked < 0;
  });
  const notice = page.getByRole("region", { name: "Storage" });
  await page.goto("#/progress");
  await expect(notice).toContainText("keeps its data apart from Safari's");
  expect(await page.evaluate("asked")).toBe(0);
  await importText(page, "record.json", record);
  await expect(notice).toContainText("You have saved no backup yet.");
  expect(await page.evaluate("asked")).toBe(1);
  expect(JSON.parse(await downloaded(page, "Save backup")).record.rounds).toHaveLength(15);
  await page.reload();
  await expect(notice).toContainText(/Your last backup was on \d+ \w+ \d{4}\./);
  await page.evaluate("localStorage.granted = 1");
  await page.reload();
  await expectShots(page, "150 shots");
  await expect(notice).toHaveCount(0);
});
