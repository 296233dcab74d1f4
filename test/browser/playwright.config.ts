import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium";

const port = Number(process.env.TEST_PORT ?? 4719);

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../test-results/browser",
  reporter: "list",
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1000, height: 640 },
    actionTimeout: 45_000,
    serviceWorkers: "block",
    contextOptions: { reducedMotion: "reduce" },
    launchOptions,
  },
  webServer: { command: `node bin/fall-of-shot.js --port ${port}`, cwd: "../..", port },
});
