import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { afterEach, expect, test } from "vitest";
import { appServer } from "../../src/cli/app-server";
import { connect, hello } from "./relay-clients";

const OPEN = { type: "open", key: "the-hosts-own-key-0123" };
const stops = [];
afterEach(() => {
  for (const stop of stops.splice(0)) stop();
});

async function serve(host?) {
  const server = appServer(fileURLToPath(new URL(".", import.meta.url)), host).listen(0, "127.0.0.1");
  server.on("connection", (socket) => stops.push(() => socket.destroy()));
  stops.push(() => server.close());
  await once(server, "listening");
  return server.address().port;
}

/** A room with one phone. `goesOn` checks that the two still hear each other. */
async function contest() {
  const port = await serve("127.0.0.1");
  const host = await connect(port, "host", OPEN);
  const { room } = await host.next();
  const phone = await connect(port, "phone", hello(room, "ann"));
  const { seat } = await host.next();
  async function goesOn() {
    phone.send({ type: "guess", ask: 1, inches: 24 });
    expect(await host.next((message) => message.seat === seat)).toEqual({
      type: "guess",
      ask: 1,
      inches: 24,
      seat,
    });
    host.send({ type: "show", seat, view: { step: "locked" } });
    expect(await phone.next()).toEqual({ step: "locked" });
  }
  return { port, host, room, phone, seat, goesOn };
}

test.each([
  ["broken JSON", 1007, (send) => send("{")],
  ["an oversized message", 1009, (send) => send({ type: "join", name: "x".repeat(1024) })],
  ["a guess that is no length", 1007, (send) => send({ type: "guess", ask: 1, inches: -3 })],
  ["a host's message", 1007, (send) => send({ type: "show", seat: "any", view: {} })],
  ["a flood", 1008, (send) => Array.from({ length: 30 }, () => send({ type: "join", name: "x" }))],
])("%s ends only its own connection", async (_, code, misbehave) => {
  const { port, room, goesOn } = await contest();
  const other = await connect(port, "phone", hello(room, "bo"));
  misbehave(other.send);
  expect(await other.closed).toBe(code);
  await goesOn();
});

test("wrong codes are refused, and then slowed down", async () => {
  const { port, room, goesOn } = await contest();
  const codes = [];
  for (const code of [...Array(6).fill("AAAAA"), room])
    codes.push(await (await connect(port, "phone", hello(code, "bo"))).closed);
  expect(codes).toEqual([...Array(5).fill(4404), 4429, 4429]);
  await goesOn();
});

test("a foreign Origin is refused, even under a name that leads here", async () => {
  const { port, goesOn } = await contest();
  const renamed = { origin: `http://club.example:${port}`, headers: { host: `club.example:${port}` } };
  for (const role of ["host", "phone"])
    for (const options of [{ origin: "http://club.example" }, { origin: undefined }, renamed])
      await expect(connect(port, role, null, options)).rejects.toThrow("403");
  await goesOn();
});

// Only Linux has a second loopback address to stand for another machine.
test.runIf(process.platform === "linux")("another machine can join, but cannot open a room", async () => {
  const { port, room, host } = await contest();
  await expect(connect(port, "host", OPEN, { localAddress: "127.0.0.2" })).rejects.toThrow("403");
  await connect(port, "phone", hello(room, "bo"), { localAddress: "127.0.0.2" });
  expect((await host.next()).type).toBe("arrived");
});

test("a phone cannot speak for another's seat, or hear its view", async () => {
  const { port, room, host, seat, goesOn } = await contest();
  const other = await connect(port, "phone", hello(room, "bo"));
  other.send({ type: "guess", ask: 1, inches: 5, seat });
  const own = (await host.next(({ type }) => type === "guess")).seat;
  expect(own).not.toBe(seat);
  await goesOn();
  host.send({ type: "show", seat: own, view: { step: "waiting" } });
  expect(await other.next()).toEqual({ step: "waiting" });
});

test("64 phones may connect, and they cannot shut the host out", async () => {
  const { port, room, host, phone } = await contest();
  await Promise.all(Array.from({ length: 63 }, (_, number) => connect(port, "phone", hello(room, number))));
  await expect(connect(port, "phone", null)).rejects.toThrow("503");
  host.socket.close();
  expect(await phone.next()).toEqual({ step: "away" });
  expect((await (await connect(port, "host", OPEN)).next()).seats).toHaveLength(64);
});

test("a new server gives the same code and seat, and one with no --host has no relay", async () => {
  const [one, other] = [await contest(), await contest()];
  expect([other.room, other.seat]).toEqual([one.room, one.seat]);
  await expect(connect(await serve(), "host", OPEN)).rejects.toThrow("404");
});
