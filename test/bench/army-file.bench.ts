import type { Page } from "@playwright/test";
import { largeArmy, zipped } from "../modes/armoury/formats/army/made-up-army";
import { atMost, type Bench, median, type Row, written } from "./bench";

const MEGABYTE = 2 ** 20;
const RUNS = 5;

type Import = { readonly ms: number; readonly longestGapMs: number; readonly progressDrawn: number };

/** From choosing the file to the first frame with its preview, watching every frame between. */
const WATCH_IMPORT = `window.imported = new Promise((resolve) => {
  document.addEventListener("change", () => {
    const start = performance.now();
    const shares = new Set();
    let last = start;
    let longestGapMs = 0;
    const frame = (drawn) => {
      const now = performance.now();
      longestGapMs = Math.max(longestGapMs, now - last);
      last = now;
      if (drawn) return resolve({ ms: now - start, longestGapMs, progressDrawn: shares.size });
      const share = document.querySelector("progress")?.value;
      if (share > 0) shares.add(share);
      const ended = document.querySelector("dialog, [role=alert]") !== null;
      requestAnimationFrame(() => frame(ended));
    };
    requestAnimationFrame(() => frame(false));
  }, { capture: true, once: true });
}); undefined`;

async function timeImport(page: Page, buffer: Buffer): Promise<Import> {
  await page.reload();
  const input = page.getByLabel("Import weapons");
  await input.waitFor();
  await page.evaluate(WATCH_IMPORT);
  await input.setInputFiles({ name: "army.cat", mimeType: "application/octet-stream", buffer });
  const timing = await page.evaluate<Import>("window.imported");
  // A refusal is quick, and must not pass for a quick import.
  await page.getByRole("button", { name: /^Add [\d,]{3,} weapons/ }).waitFor();
  return timing;
}

export default async function armyFile({ browser, url }: Bench): Promise<Row[]> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await page.goto(`${url}#/armoury`);
  const rows: Row[] = [];
  for (const form of ["plain", "zipped"]) {
    const [smallFile, largeFile] = [1, 10].map((size) => {
      const xml = largeArmy(size * MEGABYTE);
      return Buffer.from(form === "zipped" ? zipped(xml) : xml);
    });
    const small: Import[] = [];
    const large: Import[] = [];
    for (let run = 0; run < RUNS; run++) {
      small.push(await timeImport(page, smallFile));
      large.push(await timeImport(page, largeFile));
    }
    const [smallMs, largeMs] = [small, large].map((runs) => median(runs.map(({ ms }) => ms)));
    const drawn = median(large.map(({ progressDrawn }) => progressDrawn));
    rows.push(
      atMost(
        `Army file, ${form}: 10 MB against 1 MB`,
        largeMs / smallMs,
        12,
        "×",
        `${written(largeMs, "ms")} against ${written(smallMs, "ms")}`,
      ),
      atMost(
        `Army file, ${form}, 10 MB: longest wait for a frame`,
        median(large.map(({ longestGapMs }) => longestGapMs)),
        200,
        "ms",
      ),
      {
        measure: `Army file, ${form}, 10 MB: steps of progress drawn`,
        figure: written(drawn),
        target: "at least 5",
        met: drawn >= 5,
      },
    );
  }
  return rows;
}
