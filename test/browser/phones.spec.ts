import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import jsQR from "jsqr";
import sharp from "sharp";
import { button, downloaded, guessField, press, withoutScene } from "./player";
import { expectUsable } from "./usable";

/** Set it to try an installed copy. */
const COMMAND =
  process.env.FALL_OF_SHOT ?? fileURLToPath(new URL("../../bin/fall-of-shot.js", import.meta.url));
const NAMES = ["Ann", "<img src=x>", "Cy", "Di"];

async function serve(port) {
  const server = spawn(process.execPath, [COMMAND, "--host", "127.0.0.1", "--port", port]);
  const [line] = await once(server.stdout, "data");
  return { server, port: /127\.0\.0\.1:(\d+)/.exec(line)[1] };
}

async function scan(picture) {
  const { data, info } = await sharp(await picture.screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height).data;
}

async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").dblclick();
}

test("four phones play three rounds through reloads and a restart, and are sent no secret", async ({
  page,
  browser,
}) => {
  let { server, port } = await serve("0");
  const phones = [];
  try {
    await page.goto(`http://127.0.0.1:${port}/#/club/contest`);
    const link = await scan(page.getByRole("img", { name: "QR code to join" }));
    await expect(page.getByLabel("Join link")).toHaveValue(link);
    for (const name of NAMES) {
      const phone = await (await browser.newContext({ viewport: { width: 390, height: 844 } })).newPage();
      const heard = [];
      phone.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => heard.push(JSON.parse(payload))),
      );
      phones.push({ phone, heard });
      await phone.goto(link);
      if (name === "Di") {
        await join(phone, "ANN");
        await expect(phone.getByRole("alert")).toContainText("already a player");
      }
      await join(phone, name);
      await expect(phone.getByRole("heading", { name })).toBeVisible();
    }
    await page.getByLabel("Rounds").selectOption("3");
    await page.getByLabel("Player's name").fill("Ed");
    await press(page, "Start the contest");

    const guessOf = (round, player) => `${20 + 5 * round + player}.${player + 1}`;
    const upsets = [
      () => phones[0].phone.reload(),
      () => page.reload(),
      async () => {
        server.kill();
        await once(server, "exit");
      },
    ];
    for (const [round, upset] of upsets.entries()) {
      for (const [player, { phone }] of phones.entries()) {
        if (player === 2) await upset();
        for (const key of guessOf(round, player)) await press(phone, key === "." ? "Decimal point" : key);
        await button(phone, "Lock in").dblclick();
        if (player < 2) await expect(phone.getByRole("status")).toContainText("Locked in");
      }
      if (round === 2) ({ server } = await serve(port));
      await guessField(page).fill("47.5");
      await press(page, "Lock in");
      await press(page, "Land the templates");
      await button(page, "Measure").waitFor();
      for (const [player, { phone, heard }] of phones.entries()) {
        await expect(phone.getByRole("status")).toContainText(`You said ${guessOf(round, player)}″`);
        const views = heard
          .splice(0)
          .filter((view) => view.step !== "measured" || view.round === `Round ${round + 1} of 3`);
        expect([...new Set(JSON.stringify(views).match(/\d+\.\d+/g))]).toEqual([guessOf(round, player)]);
      }
      await press(page, "Measure");
      const [distance] = /True distance [\d.]+″/.exec(await page.getByRole("status").innerText());
      for (const { phone } of phones)
        await expect(phone.getByRole("status")).toContainText(new RegExp(`${distance}.* of 5`));
      await press(page, round < 2 ? "Next round" : "Show the podium");
    }
    await expectUsable(phones[0].phone);
    await expect(page.getByRole("region", { name: "Podium" })).toBeVisible();
    await expect(phones[0].phone.getByRole("status")).toContainText("The contest is over");
    await expect(page.getByRole("cell", { name: "<img src=x>" })).toBeVisible();
    const csv = await downloaded(page, "Export CSV");
    for (const [player, name] of NAMES.entries())
      expect(csv).toMatch(
        new RegExp(
          `,${name},\\d+,${[0, 1, 2].map((round) => guessOf(round, player)).join(",[\\d.]+,\\d+,")},`,
        ),
      );
  } finally {
    server.kill();
    for (const { phone } of phones) await phone.context().close();
  }
});

test("every poster and caption holds 24 long names, and leaves the projector's Full screen within reach", async ({
  page,
  context,
}) => {
  const { server, port } = await serve("0");
  try {
    await withoutScene(context);
    await page.goto(`http://127.0.0.1:${port}/#/club/contest`);
    for (let player = 1; player <= 24; player += 1) {
      await page.getByLabel("Player's name").fill(`Christopher Montgomery-Wolstenholme ${player}`);
      await page.keyboard.press("Enter");
    }
    const [projector] = await Promise.all([page.waitForEvent("popup"), press(page, "Second window")]);
    const poster = projector.getByRole("region", { name: "Join by phone" });
    await expect(poster.getByRole("listitem")).toHaveCount(24);
    const expectWhole = async (name) => {
      const region = projector.getByRole("region", { name });
      await expect.poll(() => region.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    };
    await expectWhole("Join by phone");
    await button(projector, "Full screen").click({ trial: true });

    await press(page, "Start the contest");
    for (let player = 1; player <= 24; player += 1) {
      await guessField(page).fill(player <= 2 ? "30" : "200");
      await press(page, "Lock in");
    }
    await press(page, "Land the templates");
    await press(page, "Measure");
    await press(page, "Leaderboard");
    await expectWhole("Leaderboard");
  } finally {
    server.kill();
  }
});
