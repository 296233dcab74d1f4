import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const FINGER_PIXELS = 44;

const scrollingSideways = (boxes) =>
  boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => `${box.tagName}.${box.className}`);

/** A link within a sentence is exempt, as in WCAG. A box or radio button is pressed by its label. */
const tooSmall = (controls, least) =>
  controls
    .filter((control) => !(control.tagName === "A" && getComputedStyle(control).display === "inline"))
    .map((control) => control.closest("label") ?? control)
    .filter((target) => target.checkVisibility())
    .map((target) => ({ target, box: target.getBoundingClientRect() }))
    .filter(({ box }) => Math.round(Math.min(box.width, box.height)) < least)
    .map(({ target, box }) => `${box.width} × ${box.height}: ${target.outerHTML.slice(0, 120)}`);

/** axe finds no violation, nothing scrolls sideways, and on a touch screen every control fits a finger. */
export async function expectUsable(page) {
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).analyze();
  const where = page.url();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      where,
    )
    .toEqual([]);
  expect
    .soft(await page.locator("html, main, .panel, dialog").evaluateAll(scrollingSideways), where)
    .toEqual([]);
  if (!(await page.evaluate("matchMedia('(pointer: coarse)').matches"))) return;
  const controls = page.locator("a, button, input, select, summary, textarea");
  expect.soft(await controls.evaluateAll(tooSmall, FINGER_PIXELS), where).toEqual([]);
}
