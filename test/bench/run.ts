import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/chromium";
import type { Benchmark, Row } from "./bench";
import { serve } from "./serve";

function printTable(rows: readonly Row[]): void {
  const verdict = (met?: boolean): string => (met === undefined ? "" : met ? "met" : "NOT MET");
  const heading = ["Measure", "Figure", "Target", "Result"];
  const body = rows.map(({ measure, figure, target = "", met }) => [measure, figure, target, verdict(met)]);
  const widths = heading.map((_, column) => Math.max(...[heading, ...body].map((row) => row[column].length)));
  for (const row of [heading, widths.map((width) => "-".repeat(width)), ...body]) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  }
}

const all = readdirSync(new URL(".", import.meta.url)).filter((file) => file.endsWith(".bench.ts"));
const wanted = process.argv.slice(2);
const files = all.filter((file) => wanted.length === 0 || wanted.some((word) => file.includes(word))).sort();
if (files.length === 0) {
  console.error(`No benchmark matches "${wanted.join(" ")}". There are: ${all.join(", ")}`);
  process.exit(2);
}

const app = await serve(
  fileURLToPath(new URL("../../dist", import.meta.url)),
  Number(process.env.TEST_PORT ?? 0),
);
const rows: Row[] = [];
let browserVersion = "";
for (const file of files) {
  console.error(`Running ${file}`);
  const browser = await chromium.launch(launchOptions);
  browserVersion = browser.version();
  try {
    const { default: benchmark }: { default: Benchmark } = await import(`./${file}`);
    rows.push(...(await benchmark({ browser, url: app.url })));
  } catch (error) {
    console.error(error);
    rows.push({ measure: file, figure: "did not finish", met: false });
    // A missed target is a finding, and only a benchmark that could not run is a failure.
    process.exitCode = 1;
  } finally {
    await browser.close();
  }
}
app.close();

console.log(`\nChromium ${browserVersion} with software WebGL, ${cpus().length} × ${cpus()[0]?.model}\n`);
printTable(rows);
// The relay of the phones' benchmark has no way to be stopped, and would keep the process alive.
process.exit();
