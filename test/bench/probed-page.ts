import type { Browser, Page } from "@playwright/test";
import { probeWebGl } from "../browser/webgl-probe";

/** A first visit on a 1280 × 720 screen: nothing cached, and no service worker fetching behind the page. */
export async function probedPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  page.setDefaultTimeout(90_000);
  await probeWebGl(page);
  return page;
}
