import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { button, guessField, press, select } from "./player";
import { figuresDrawn, probeWebGl } from "./webgl-probe";

/** A code or a terrain from each other game's rules, which minifying leaves as it is. */
const OTHER_RULES = { fantasy: "no-shot", asl: "shellholes", lhy: "mortarNotReady" };

function scriptsOf(page) {
  const bodies = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && bodies.push(response.text().catch(() => "")),
  );
  return () => Promise.all(bodies);
}

for (const route of ["", "#/table"]) {
  test(`the first shot at /${route} takes at most 360 kB of script, and no other game's rules`, async ({
    page,
  }) => {
    const fetched = scriptsOf(page);
    await probeWebGl(page);
    await page.goto(`./${route}`);
    await figuresDrawn(page);
    await guessField(page).fill("24");
    await page.keyboard.press("Enter");
    await press(page, "Draw card");
    await expect(button(page, "Next shot")).toBeVisible();
    const scripts = await fetched();
    expect(scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0)).toBeLessThan(360_000);

    expect(scripts.filter((script) => /photo-outline|image\/jpeg;base64|off-table/.test(script))).toEqual([]);

    await page.goto("#/table");
    for (const [system, word] of Object.entries(OTHER_RULES)) {
      expect((await fetched()).some((script) => script.includes(word))).toBe(false);
      await select(page, "Rule system").selectOption(system);
      await expect.poll(async () => (await fetched()).some((script) => script.includes(word))).toBe(true);
    }
  });
}

test("the figures stand on a green board until the scenery comes, and a failed fetch is named", async ({
  page,
}) => {
  const held = [];
  await page.route("**/scenery-*.glb", (route) => void held.push(route));
  await probeWebGl(page);
  await page.goto("#/table");
  await figuresDrawn(page);
  const picture = sharp(await page.getByRole("application").screenshot());
  const middle = await picture
    .resize(9, 9)
    .extract({ left: 4, top: 4, width: 1, height: 1 })
    .raw()
    .toBuffer();
  const [red, green, blue] = middle;
  expect(green).toBeGreaterThan(Math.max(100, red, blue));

  await held[0].abort();
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
});
