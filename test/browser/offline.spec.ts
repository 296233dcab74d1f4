import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import { MARSH_GUARD, zipped } from "../modes/armoury/formats/army/made-up-army";
import { button, guessField, press, select } from "./player";

/** A copy of the built site under a sub-path, on a server that the test can stop. */
const test = base.extend({
  serviceWorkers: "allow",
  site: async ({ serviceWorkers: _ }, use) => {
    const root = mkdtempSync(join(tmpdir(), "fall-of-shot-"));
    const folder = join(root, "club/games");
    cpSync(new URL("../../dist", import.meta.url), folder, { recursive: true });
    const server = createServer(sirv(root, { dev: true }));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const stop = () => server.close().closeAllConnections();
    await use({ url: `http://127.0.0.1:${server.address().port}/club/games/`, folder, stop });
    stop();
    rmSync(root, { recursive: true });
  },
});

const cached = (page) =>
  page.waitForFunction("navigator.serviceWorker.controller", null, { timeout: 120_000 });

test("after one visit under a sub-path, it can be installed and every mode works with no network", async ({
  page,
  context,
  site,
}) => {
  await page.goto(`${site.url}#/club`);
  await cached(page);
  const devTools = await context.newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  site.stop();
  const failed = [];
  page.on("requestfailed", (request) => failed.push(request.url()));

  await page.goto(site.url);
  await guessField(page).fill("20");
  await press(page, "Fire");
  await page.waitForFunction("performance.getEntriesByName('figures-drawn').length");
  for (const [route, control] of [
    ["table", select(page, "Target")],
    ["table/ready/asl/ASL: mortar duel", select(page, "Manned by")],
    ["table/ready/lhy/LHY: the mill wood", select(page, "Observer")],
    ["club/indirect-fire", page.getByRole("region", { name: "Caption" })],
    ["club/contest", button(page, "Start the contest")],
    ["progress", page.getByRole("heading", { name: "Progress" })],
    ["print", button(page, "Print")],
    ["armoury", page.getByLabel("Import weapons")],
  ]) {
    await page.goto(`${site.url}#/${route}`);
    await expect(control).toBeAttached();
  }
  await page.getByLabel("Import weapons").setInputFiles({
    name: "marsh.rosz",
    mimeType: "application/zip",
    buffer: Buffer.from(zipped(MARSH_GUARD)),
  });
  await expect(page.getByRole("dialog")).toContainText("3 weapons read");
  expect(failed).toEqual([]);
});

test("a new version waits for the player's word, and reloads no other tab", async ({
  page,
  context,
  site,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(`${site.url}#/club`);
    await cached(tab);
    await tab.evaluate("window.sameVisit = true");
  }
  appendFileSync(join(site.folder, "sw.js"), "\n// The next version.\n");
  await page.evaluate(
    "navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => null)",
  );
  await expect(button(page, "Update and reload")).toBeVisible();
  expect(await page.evaluate("window.sameVisit")).toBe(true);
  await Promise.all([page.waitForEvent("load"), press(page, "Update and reload")]);
  expect([await page.evaluate("window.sameVisit"), await other.evaluate("window.sameVisit")]).toEqual([
    undefined,
    true,
  ]);
});
