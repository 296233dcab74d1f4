// Each driver opens a browser with an empty profile, and gives the same few commands.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: "/usr/bin/firefox-esr",
    headless: false,
    timeout: 90_000,
    defaultViewport: { width: 1000, height: 640 },
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...given) => page.evaluate(script, ...given),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  process.once("exit", () => driver.kill());
  await expect(() => send("status")).toPass({ timeout: 30_000 });
  const machine = readdirSync("/usr/lib").find((name) => name.endsWith("-linux-gnu"));
  const options = { binary: `/usr/lib/${machine}/webkit2gtk-4.1/MiniBrowser`, args: ["--automation"] };
  const { sessionId } = await send("session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
  });
  const ask = (path, body) => send(`session/${sessionId}/${path}`, body);
  const act = (type, actions) => ask("actions", { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => ask("url", { url }),
    reload: () => ask("refresh", {}),
    run: (script, ...args) => ask("execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: ({ x, y }) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        "key",
        [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    screenshot: async () => Buffer.from(await ask("screenshot"), "base64"),
    async close() {
      await send(`session/${sessionId}`, undefined, "DELETE").finally(() => driver.kill());
    },
  };
}
