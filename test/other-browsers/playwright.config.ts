import { defineConfig } from "@playwright/test";

const port = Number(process.env.TEST_PORT ?? 4719);

/** Playwright only runs these tests: it can drive no Firefox or WebKit but its own builds. */
export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../test-results/other-browsers",
  reporter: "list",
  workers: 1,
  timeout: 280_000,
  expect: { timeout: 60_000 },
  use: { baseURL: `http://127.0.0.1:${port}/` },
  webServer: { command: `node bin/fall-of-shot.js --port ${port}`, cwd: "../..", port },
});
