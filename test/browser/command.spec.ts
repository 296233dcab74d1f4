import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const COMMAND = fileURLToPath(new URL("../../bin/fall-of-shot.js", import.meta.url));
const run = (...flags) =>
  spawnSync(process.execPath, [COMMAND, ...flags], { encoding: "utf8", timeout: 30_000 });

test("the command serves the site on loopback, and nothing outside it", async ({ request }) => {
  const server = spawn(process.execPath, [COMMAND, "--port", "0"]);
  try {
    const [line] = await once(server.stdout, "data");
    const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(line);
    expect(await (await request.get(url)).text()).toContain("<title>Fall of Shot</title>");
    expect((await request.get(`${url}..%2fpackage.json`)).status()).toBe(404);
    expect(run("--port", port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`port ${port} is in use`),
    });
  } finally {
    server.kill();
  }
});

test("the command explains its flags, and names a bad one", () => {
  expect(run("--help")).toMatchObject({ status: 0, stdout: expect.stringMatching(/--port.*--host/s) });
  for (const [flags, problem] of [
    [["--port", "http"], '--port is "http"'],
    [["--port", "70000"], "0 to 65535"],
    [["--colour"], "--colour"],
  ]) {
    expect(run(...flags)).toMatchObject({ status: 1, stderr: expect.stringContaining(problem) });
  }
});
