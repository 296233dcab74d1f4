import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { button, downloaded, FARM, guessField, press, select } from "./player";

test.use({ viewport: { width: 640, height: 480 } });

const restore = (page, text) =>
  page
    .getByLabel("Restore backup")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });

/** The store refuses every write for as long as `localStorage.full` is set. */
const fillable = (context) =>
  context.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (localStorage.full) throw new DOMException("No room", "QuotaExceededError");
      return put.apply(this, given);
    };
  });

/** Presses a button and reloads in one task, so the store has no turn in between. */
const pressAndReload = (page, name) =>
  Promise.all([
    page.waitForEvent("load"),
    button(page, name).evaluate((element) => {
      IDBDatabase.prototype.transaction = () => ({
        done: new Promise(() => {}),
        objectStore: () => ({ get: () => new Promise(() => {}) }),
      });
      element.click();
      location.reload();
    }),
  ]);

const plant = (page, store, value, key?) =>
  page.evaluate(
    ([store, value, key]) =>
      new Promise((done) => {
        indexedDB.open("fall-of-shot").onsuccess = ({ target }) => {
          const transaction = target.result.transaction(store, "readwrite");
          transaction.objectStore(store).put(value, key);
          transaction.oncomplete = () => done(null);
        };
      }),
    [store, value, key],
  );

async function addPlayer(page, name) {
  await page.getByLabel("Player's name").fill(name);
  await page.keyboard.press("Enter");
}

test("a damaged contest is reported; two tabs and an instant reload lose no player; a backup has the open guess", async ({
  page,
  context,
  browser,
}) => {
  await page.goto("#/progress");
  await expect(page.getByText("0 shots")).toBeVisible();
  await plant(page, "documents", { format: "fall-of-shot/contest", version: 1, players: "Torn" }, "contest");
  const table = { format: "fall-of-shot/saved-table", version: 1, table: { ...FARM, name: "n".repeat(200) } };
  for (const id of ["a", "b"]) await plant(page, "tables", table, id);
  await page.goto("#/club/contest");
  await expect(page.getByText(/Your saved contest was not opened/)).toBeVisible();

  const other = await context.newPage();
  // It never hears of the first tab's save, as when both press Add in the same instant.
  await other.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
  await other.goto("#/club/contest");
  await expect(other.getByLabel("Player's name")).toBeVisible();
  await addPlayer(page, "Ann");
  await addPlayer(other, "Bo");
  await expect(button(page, "Remove Bo")).toBeVisible();
  await other.close();
  await select(page, "Shots come from").selectOption(`${"n".repeat(196)} (2)`);
  await page.getByLabel("Player's name").fill("Cy");
  await pressAndReload(page, "Add player");
  await expect(page.getByRole("button", { name: /^Remove (Ann|Bo|Cy)$/ })).toHaveCount(3);

  await press(page, "Start the contest");
  await guessField(page).fill("17.375");
  await page.keyboard.press("Enter");
  await page.goto("#/armoury");
  const backup = await downloaded(page, "Save backup");
  expect(backup).toMatch(/17\.375.*Torn/s);
  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await restore(elsewhere, backup);
  await expect(elsewhere.getByRole("status")).toHaveText("Restored 2 tables and your contest.");
  await elsewhere.close();
});

test("a guess outlives an instant reload and a full store, and a backup made meanwhile carries the round", async ({
  page,
  context,
  browser,
}) => {
  await fillable(context);
  await page.goto("#/practice");
  await guessField(page).fill("21.125");
  await pressAndReload(page, "Fire");
  await press(page, "Draw card");
  await press(page, "Measure");
  await page.evaluate("localStorage.full = 1");
  await press(page, "Next shot");
  await guessField(page).fill("23.625");
  await press(page, "Fire");
  await expect(page.getByText(/storage is full/)).toBeVisible();

  await page.goto("#/armoury");
  await page.reload();
  const backup = await downloaded(page, "Save backup");
  const guesses = JSON.parse(backup).record.rounds[0].shots.map(({ guess }) => guess);
  expect(guesses).toEqual([21.125, 23.625]);
  await page.evaluate("delete localStorage.full");
  await expect
    .poll(() => page.evaluate("Object.keys(localStorage).join()"), { timeout: 15_000 })
    .not.toContain("unsaved");

  const elsewhere = await browser.newPage({ viewport: { width: 640, height: 480 }, reducedMotion: "reduce" });
  await elsewhere.goto(page.url());
  await restore(elsewhere, backup);
  await expect(elsewhere.getByRole("status")).toContainText(/Restored 2 shots.*your round in progress/);
  await elsewhere.getByRole("link", { name: "Practice", exact: true }).click();
  await expect(button(elsewhere, "Draw card")).toBeVisible();
  await expect(elsewhere.getByText("Shot 2 of 10")).toBeVisible();
  await elsewhere.close();
});

test("an export holds sealed, unmeasured and damaged shots, which come back as they were", async ({
  page,
}) => {
  const shot = (number, more) => ({
    number,
    at: Date.now(),
    guess: 20,
    distance: 25,
    rated: true,
    aided: false,
    ...more,
  });
  const sealed = Array.from({ length: 30 }, (_, at) => shot(at + 1, { sealed: true }));
  await page.goto("#/progress");
  await expect(page.getByText("0 shots")).toBeVisible();
  for (const [id, shots] of [
    ["a", sealed],
    ["b", [shot(1, { withheld: true })]],
    ["c", "torn"],
  ])
    await plant(page, "screenRounds", { id, drill: "round", at: Date.now(), shots });
  await page.reload();
  const csv = await downloaded(page, "Export CSV");
  await expect(page.getByRole("status")).toContainText("Exported 31 shots and 1 damaged round");
  await press(page, "Delete record");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Delete/ })
    .click();
  await expect(page.getByText("0 shots", { exact: true })).toBeVisible();
  await page
    .getByLabel("Import record")
    .setInputFiles({ name: "r.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await expect(page.getByText(/Typically 20% off/)).toBeVisible();
  await expect(page.getByText(/1 unmeasured guess/)).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("1 damaged round");
  await expect(page.getByRole("img", { name: "Guess against true distance" })).toHaveCount(0);
});

/** Once the page shows these words, the store finishes no reading until `letGo()` is called there. */
const holdStoreAt = (page, shown) =>
  page.evaluate((words) => {
    const { addEventListener } = EventTarget.prototype;
    const gone = new Promise((resolve) => Object.assign(window, { letGo: resolve }));
    IDBTransaction.prototype.addEventListener = function (type, listener) {
      const isHeld = this.mode === "readonly" && document.body.textContent.includes(words);
      addEventListener.call(this, type, isHeld ? (event) => gone.then(() => listener(event)) : listener);
    };
  }, shown);

test("the armoury undoes a deleted deck, a weapon deleted during a restore, and the restore, in turn", async ({
  page,
}) => {
  await page.goto("#/armoury");
  await holdStoreAt(page, "Peat lobber");
  await restore(page, readFileSync(new URL("../frozen/backup-1.json", import.meta.url)));
  await press(page, "Delete Peat lobber");
  await expect(page.getByRole("status")).toContainText("Deleted “Peat lobber”");
  await page.evaluate("letGo()");
  await expect(page.getByRole("status")).toContainText("Restored 2 shots, 1 table");
  await button(page, "Delete deck").press("Space");
  await button(page, "Dismiss").press("Enter");
  for (const undone of ["Deleted “Club deck”", "Deleted “Peat lobber”"]) {
    await button(page, "Undo").press("Enter");
    await expect(page.getByRole("status")).toContainText(`Undone: ${undone}`);
  }
  await expect(button(page, "Edit Peat lobber")).toBeVisible();
  await expect(page.getByLabel("Deck in use")).toHaveValue("Club deck");
  await button(page, "Undo").press("Enter");
  await expect(page.getByRole("status")).toContainText("Undone: Restored 2 shots, 1 table");
  expect(await downloaded(page, "Save backup")).not.toMatch(/Peat|Club deck|Ford|k3x9|Ada/);
});
