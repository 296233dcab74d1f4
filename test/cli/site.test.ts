import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { siteIn } from "../../src/cli/site";

const PAGE = "0123456789".repeat(100);
let folder = "";
let server = createServer();

const get = (path, headers) => fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers });

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), "fall-of-shot-"));
  writeFileSync(join(folder, "index.html"), PAGE);
  server = createServer(siteIn(folder)).listen(0, "127.0.0.1");
  await once(server, "listening");
});

afterEach(() => {
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true, force: true });
});

test.each([
  ["bytes=2-4", 206, "234"],
  ["bytes=997-", 206, "789"],
  ["bytes=998-5000", 206, "89"],
  ["bytes=5000-", 416, ""],
  ["bytes=500-100", 200, PAGE],
  ["bytes=5-0", 200, PAGE],
  ["bytes=-5", 200, PAGE],
  ["bytes=0-1,5-6", 200, PAGE],
  ["bytes=0-99999999999999999999", 200, PAGE],
  ["pages=a-b", 200, PAGE],
])("Range: %s is answered with %i", async (range, status, body) => {
  const response = await get("/", { range });
  expect([response.status, await response.text()]).toEqual([status, body]);
});

test.each(["/%", "/%00", "/..%2f..%2fetc", `/${"a".repeat(5000)}`, "/index.html/x"])(
  "a path that names no file is not found (%#)",
  async (path) => expect((await get(path)).status).toBe(404),
);

test("it serves a folder that is rebuilt under it", async () => {
  rmSync(folder, { recursive: true });
  expect((await get("/")).status).toBe(404);
  mkdirSync(join(folder, "assets"), { recursive: true });
  writeFileSync(join(folder, "index.html"), "new");
  writeFileSync(join(folder, "assets/new.js"), "1");
  expect(await (await get("/")).text()).toBe("new");
  expect((await get("/assets/new.js")).headers.get("cache-control")).toContain("immutable");
});

test("a file that goes between being found and being read ends only that request", async () => {
  server.prependOnceListener("request", (_, response) => {
    const { writeHead } = response;
    response.writeHead = (...head) => {
      rmSync(join(folder, "index.html"));
      return writeHead.apply(response, head);
    };
  });
  await expect(get("/")).rejects.toThrow();
  expect((await get("/")).status).toBe(404);
});
