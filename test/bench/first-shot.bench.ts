import { gzipSync } from "node:zlib";
import type { Browser, Response } from "@playwright/test";
import { figuresDrawn } from "../browser/webgl-probe";
import { serveBaseline } from "./baselines/serve-baseline";
import { atMost, type Bench, median, type Row, written } from "./bench";
import { probedPage } from "./probed-page";

const ROUTES = ["/", "#/table"];
const VISITS = 5;

/** Text counts gzipped, as a web server sends it, and models and pictures count as they are. */
async function bytesToFirstShot(browser: Browser, address: string, route: string): Promise<Row[]> {
  const page = await probedPage(browser);
  const responses: Response[] = [];
  page.on("response", (response) => response.url().startsWith("http") && responses.push(response));
  await page.goto(address);
  await figuresDrawn(page);
  await page.getByLabel("Range guess").fill("24");
  await page.getByRole("button", { name: "Fire", exact: true }).last().click();
  await page.getByRole("button", { name: "Draw card" }).click();
  await page.getByRole("button", { name: "Next shot" }).waitFor();
  let [script, all] = [0, 0];
  for (const response of responses) {
    const type = response.headers()["content-type"] ?? "";
    const body = await response.body();
    const kilobytes = (/text|javascript|json|svg/.test(type) ? gzipSync(body) : body).length / 1000;
    all += kilobytes;
    if (type.includes("javascript")) script += kilobytes;
  }
  await page.close();
  return [
    atMost(`gzipped JavaScript up to the first shot, ${route}`, script, 360, "kB"),
    atMost(`everything fetched up to the first shot, ${route}`, all, 700, "kB"),
  ];
}

async function firstFrameMs(browser: Browser, address: string): Promise<number> {
  const page = await probedPage(browser);
  await page.goto(address);
  const ms = await figuresDrawn(page);
  await page.close();
  return ms;
}

export default async function firstShot({ browser, url }: Bench): Promise<Row[]> {
  const addresses = ROUTES.map((route) => new URL(route, url).href);
  const rows: Row[] = [];
  for (const [index, route] of ROUTES.entries())
    rows.push(...(await bytesToFirstShot(browser, addresses[index], route)));

  const baseline = await serveBaseline("empty-canvas");
  const pages = [baseline.url, ...addresses];
  const times = pages.map((): number[] => []);
  try {
    // The pages take turns, so that a busy spell on the machine falls on them all.
    for (let visit = 0; visit < VISITS; visit += 1) {
      for (const [index, address] of pages.entries()) times[index].push(await firstFrameMs(browser, address));
    }
  } finally {
    baseline.close();
  }
  const [empty, ...app] = times.map(median);
  for (const [index, ms] of app.entries()) {
    const measure = `first frame with figures against an empty canvas, ${ROUTES[index]}`;
    rows.push(atMost(measure, ms / empty, 1.6, "×", `${written(ms)} and ${written(empty, "ms")}`));
  }
  return rows;
}
