import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { appServer } from "../../src/cli/app-server";
import { connect, hello } from "../cli/relay-clients";
import { atMost, type Bench, type Row, written } from "./bench";

const PHONES = 24;

async function scriptKilobytes(browser: Browser, link: string): Promise<number> {
  const page = await browser.newPage();
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  await page.goto(link);
  await page.getByLabel("Your name").waitFor();
  return (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length / 1000, 0);
}

/** The host is the real page. The phones are bare sockets, so that all can lock in within one tick. */
export default async function phones({ browser }: Bench): Promise<Row[]> {
  const server = appServer(fileURLToPath(new URL("../../dist", import.meta.url)), "127.0.0.1");
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  server.on("connection", (socket) => socket.unref()).unref();
  const host = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
  await host.goto(`http://127.0.0.1:${port}/#/club/contest`);
  const link = await host.getByLabel("Join link").inputValue();
  const kilobytes = await scriptKilobytes(browser, link);

  const room = new URL(link).hash.slice(1);
  const seated = await Promise.all(
    Array.from({ length: PHONES }, async (_, number) => {
      const phone = await connect(port, "phone", hello(room, number));
      phone.send({ type: "join", name: `Player ${number + 1}` });
      await phone.next(({ step }) => step === "waiting");
      return phone;
    }),
  );
  await host.getByRole("button", { name: "Start the contest" }).click();
  const asked = await Promise.all(seated.map((phone) => phone.next(({ step }) => step === "guessing")));
  const start = performance.now();
  for (const [number, phone] of seated.entries())
    phone.send({ type: "guess", ask: asked[number].ask, inches: 20 + number });
  await Promise.allSettled(seated.map((phone) => phone.next(({ step }) => step === "locked")));
  const ms = performance.now() - start;
  const reached = await host.getByText("Locked in", { exact: true }).count();
  server.close();
  return [
    {
      measure: `guesses that reach the host when ${PHONES} phones lock in at once`,
      figure: `${reached} (all confirmed in ${written(ms, "ms")})`,
      target: String(PHONES),
      met: reached === PHONES,
    },
    atMost("gzipped JavaScript of a phone's page", kilobytes, 100, "kB"),
  ];
}
