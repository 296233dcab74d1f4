import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { guessField, press, withoutScene } from "./player";

export const HANDS = {
  mouse: {},
  finger: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

/** The panel needs no 3D, and without it the page is quick enough for the two halves to keep their spacing. */
export async function notePresses(page) {
  await withoutScene(page);
  await page.addInitScript(() => {
    window.presses = [];
    const note = ({ isTrusted, target }) => isTrusted && window.presses.push(target.textContent);
    document.addEventListener("DOMContentLoaded", () => document.body.addEventListener("click", note, true));
  });
}

/** Two separate clicks or taps at one point. Gives the words of whatever they reached. */
export async function pressTwice(page, control, hand = "mouse") {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  const point = [x + width / 2, y + height / 2];
  const once = () => (hand === "mouse" ? page.mouse.click(...point) : page.touchscreen.tap(...point));
  await page.evaluate("window.presses = []");
  await Promise.all([once(), sleep(120).then(once)]);
  return page.evaluate("window.presses");
}

export function doublePresser(hand) {
  async function expectOnePress(page, control) {
    const words = await control.textContent();
    expect(await pressTwice(page, control, hand)).toEqual([words]);
    return words;
  }

  /** Presses the primary button until it has offered all of these. */
  async function playThrough(page, offered) {
    const primary = page.locator("button.primary:visible").first();
    const pressed = [];
    while (pressed.length < 2 || !offered.every((words) => pressed.includes(words))) {
      expect(pressed.length, `${page.url()}: ${pressed}`).toBeLessThan(30);
      await primary.waitFor();
      if (await guessField(page).isVisible()) await guessField(page).fill("30");
      pressed.push(await expectOnePress(page, primary));
    }
  }
  return { expectOnePress, playThrough };
}

export async function visit(page, route, words) {
  await page.goto(`#/${route}`);
  await expect(page.getByRole("main")).toContainText(words);
}

export async function addPlayers(page, names) {
  for (const name of names) {
    await page.getByLabel("Player's name").fill(name);
    await press(page, "Add player");
  }
}
