import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import { build } from "vite";
import { MARSH_GUARD, zipped } from "../modes/armoury/formats/army/made-up-army";
import { button, guessField, press, select } from "./player";

const UNANSWERED = "assets/slow.js";

/** A copy of the built site under a sub-path, on a server that the test can stop. */
const test = base.extend({
  serviceWorkers: "allow",
  site: async ({ serviceWorkers: _ }, use) => {
    const root = mkdtempSync(join(tmpdir(), "fall-of-shot-"));
    const folder = join(root, "club/games");
    cpSync(new URL("../../dist", import.meta.url), folder, { recursive: true });
    const files = sirv(root, { dev: true });
    const server = createServer(
      (request, response) => request.url.endsWith(UNANSWERED) || files(request, response),
    );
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
  // A contest asks by HEAD whether its server can seat phones, and plays on with no answer.
  page.on("requestfailed", (request) => request.method() !== "HEAD" && failed.push(request.url()));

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
    ["learn", page.getByRole("heading", { level: 1 })],
    ["checker", page.getByLabel("Files")],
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

test("a page beside the app is still the server's", async ({ page, site }) => {
  writeFileSync(join(site.folder, "rules.html"), "<h1>House rules</h1>");
  await page.goto(`${site.url}?from=forum#/club`);
  await cached(page);
  await page.goto(`${site.url}rules.html`);
  await expect(page.getByRole("heading")).toHaveText("House rules");
  expect((await page.goto(`${site.url}minutes/`).catch(() => null))?.ok()).toBeFalsy();
});

test.describe("with a second build, in which every script has another hash", () => {
  const next = join(tmpdir(), `fall-of-shot-next-${process.pid}`);
  test.beforeAll(() =>
    build({
      root: fileURLToPath(new URL("../..", import.meta.url)),
      logLevel: "error",
      build: { outDir: next, rolldownOptions: { output: { hashCharacters: "hex" } } },
    }),
  );
  test.afterAll(() => rmSync(next, { recursive: true }));

  function publish({ folder }) {
    rmSync(folder, { recursive: true });
    cpSync(next, folder, { recursive: true });
  }
  const versionIn = (tab) => tab.locator("script[type=module]").getAttribute("src");
  const versionsKept = async (tab, { url }) =>
    (await tab.evaluate("caches.keys()")).filter((name) => name.endsWith(url));
  const offered = async (page) => {
    await page.evaluate("navigator.serviceWorker.ready.then((ours) => ours.update()).then(() => null)");
    await expect(button(page, "Update and reload")).toBeVisible();
  };
  async function visit(tab, { url }, route = "club") {
    await tab.goto(`${url}#/${route}`);
    await cached(tab);
    return versionIn(tab);
  }

  test("updating one tab leaves the others working, and their version goes after them", async ({
    page,
    context,
    site,
  }) => {
    const [other, projector] = [await context.newPage(), await context.newPage()];
    const old = await visit(page, site);
    await visit(other, site);
    await visit(projector, site, "club/projector");
    publish(site);
    await offered(page);
    expect(await versionIn(page)).toBe(old);
    await Promise.all([page.waitForEvent("load"), press(page, "Update and reload")]);
    expect(await versionIn(page)).not.toBe(old);
    site.stop();

    await page.goto(`${site.url}#/club/indirect-fire`);
    await expect(projector.getByRole("application", { name: "3D view" })).toBeVisible();
    await other.goto(`${site.url}#/armoury`);
    await expect(other.getByLabel("Import weapons")).toBeAttached();
    expect([await versionIn(other), await versionIn(projector)]).toEqual([old, old]);

    await Promise.all([other.close(), projector.close(), page.goto(`${site.url}#/club`)]);
    await expect.poll(() => page.reload().then(() => versionsKept(page, site))).toHaveLength(1);
    expect(await versionIn(page)).not.toBe(old);
  });

  test("an update does not wait for a slow fetch in another tab", async ({ page, context, site }) => {
    const other = await context.newPage();
    const old = await visit(page, site);
    await visit(other, site);
    publish(site);
    await offered(page);
    await other.evaluate((path) => void fetch(path).catch(() => null), UNANSWERED);
    await Promise.all([page.waitForEvent("load"), press(page, "Update and reload")]);
    const now = await versionIn(page);
    expect(now).not.toBe(old);
    expect(await visit(await context.newPage(), site)).toBe(now);
    await expect(button(other, "Update and reload")).toBeVisible();
  });

  test("a reload updates, though nothing has been fetched yet", async ({ page, context, site }) => {
    const old = await visit(page, site);
    publish(site);
    await page.reload();
    const now = await versionIn(page);
    expect(now).not.toBe(old);
    await expect.poll(() => page.evaluate("fetch('./').then((page) => page.text())")).toContain(now);
    await expect(button(page, "Update and reload")).toBeHidden();
    site.stop();
    expect(await visit(await context.newPage(), site)).toBe(now);
  });

  test("a reload with no network takes the version that is waiting", async ({ page, site }) => {
    const old = await visit(page, site);
    publish(site);
    await offered(page);
    site.stop();
    await page.reload();
    expect(await versionIn(page)).not.toBe(old);
  });
});
