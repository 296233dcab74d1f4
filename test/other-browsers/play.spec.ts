import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { firefox, webkit } from "./drivers";

/** The middle of a button or a labelled field, once a click there would reach it. Runs in the page. */
function placeOf(name) {
  const found = [...document.querySelectorAll("button:not([role=tab]), label")].find(
    (each) => each.textContent === name,
  );
  const control = found?.control ?? found;
  if (!control) return null;
  control.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** The drivers have no common way to fetch a download, so the file is read as the page hands it over. */
function catchDownload() {
  HTMLAnchorElement.prototype.click = async function () {
    window.downloaded = await (await fetch(this.href)).text();
  };
}

function chooseFile(name, text) {
  const files = new DataTransfer();
  files.items.add(new File([text], "backup.json", { type: "application/json" }));
  const { control } = [...document.querySelectorAll("label")].find((each) => each.textContent === name);
  control.files = files.files;
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

function playerOf(browser) {
  const poll = (script, ...given) => expect.poll(() => browser.run(script, ...given), String(given));
  const words = (part) => poll((part) => document.querySelector(part)?.textContent ?? "", part);
  async function press(name) {
    await poll(placeOf, name).not.toBeNull();
    await browser.click(await browser.run(placeOf, name));
  }
  async function shoot(guess) {
    await poll(() => performance.getEntriesByName("figures-drawn").length).toBeGreaterThan(0);
    await press("Range guess");
    await browser.type(guess);
    for (const name of ["Fire", "Draw card", "Measure"]) await press(name);
    await words(".panel").toMatch(/True distance \d+\.\d/);
  }
  return { poll, words, press, shoot };
}

for (const open of [firefox, webkit]) {
  test(`${open.name} plays a Practice shot and a Table shot, and keeps them through a reload and a backup`, async ({
    baseURL,
  }, info) => {
    const browser = await open();
    const { poll, words, press, shoot } = playerOf(browser);
    const logged = () => words("[aria-label=Log]").toContain("27.5″");
    async function expectBothShots(site) {
      await browser.goto(`${site}#/progress`);
      await words("main").toMatch(/(?<!\d)1 shot/);
      await browser.goto(`${site}#/table`);
    }
    try {
      await browser.goto(`${baseURL}#/practice`);
      await shoot("24");
      await browser.goto(`${baseURL}#/table`);
      await words("main").toContain("Rule system");
      await shoot("27.5");
      await logged();

      await browser.reload();
      await logged();
      await expectBothShots(baseURL);

      await browser.goto(`${baseURL}#/armoury/backup`);
      await browser.run(catchDownload);
      await press("Save backup");
      await poll(() => window.downloaded ?? "").toContain("27.5");
      const backup = await browser.run(() => window.downloaded);

      // To the browser this is another site, with nothing stored.
      const elsewhere = baseURL.replace("127.0.0.1", "localhost");
      await browser.goto(`${elsewhere}#/armoury/backup`);
      await words("main").toContain("Restore backup");
      await browser.run(chooseFile, "Restore backup", backup);
      await words("main").toMatch(/Restored .*1 shot/);
      await expectBothShots(elsewhere);
    } finally {
      writeFileSync(info.outputPath("last.png"), await browser.screenshot().finally(browser.close));
    }
  });
}
