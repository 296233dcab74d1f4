import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { addressesOf, announcement } from "./addresses";
import { appServer } from "./app-server";

const DEFAULT_PORT = 4173;
const LOOPBACK = "127.0.0.1";
const SITE = fileURLToPath(new URL("../../dist", import.meta.url));

const HELP = `Serves Fall of Shot, a range-guess trainer for tabletop wargamers.

Usage: fall-of-shot [--port NUMBER] [--host ADDRESS]

  -p, --port NUMBER   the port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
      --host ADDRESS  the address to listen on (default ${LOOPBACK}: this machine only;
                      0.0.0.0 lets phones on your network in). With it, they can join a contest
  -h, --help          show this help

The browser keeps your record by address, so use the same port each time.`;

function fail(message: string): never {
  console.error(`fall-of-shot: ${message}`);
  process.exit(1);
}

function options(): { port: string; host?: string; help: boolean } {
  try {
    return parseArgs({
      options: {
        port: { type: "string", short: "p", default: String(DEFAULT_PORT) },
        host: { type: "string" },
        help: { type: "boolean", short: "h", default: false },
      },
    }).values;
  } catch (error) {
    return fail(
      `${error instanceof Error ? error.message : error}\nRun fall-of-shot --help for the options.`,
    );
  }
}

function causeOf({ code, message }: NodeJS.ErrnoException, host: string, port: string): string {
  if (code === "EADDRINUSE")
    return `port ${port} is in use. Stop what is using it, or choose another with --port.`;
  if (code === "EACCES")
    return `this user may not listen on port ${port}. Choose one above 1023 with --port.`;
  return `cannot listen on --host ${host}, which must be an address of this machine (${message}).`;
}

function serve(given: string | undefined, port: string): void {
  const host = given ?? LOOPBACK;
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65535)
    fail(`--port is "${port}", but must be a whole number from 0 to 65535.`);
  // Node reads an empty host as every address.
  if (host.trim() === "") fail("--host is empty. Give an address, or leave it out.");
  if (!existsSync(`${SITE}/index.html`)) fail(`there is no built site in ${SITE}. Run npm run build.`);
  const server = appServer(SITE, given);
  server.on("error", (error) =>
    server.listening ? console.error(`fall-of-shot: ${error.message}`) : fail(causeOf(error, host, port)),
  );
  server.listen(Number(port), host, () => {
    const bound = server.address();
    if (bound && typeof bound === "object") console.log(announcement(addressesOf(host, bound)));
  });
}

const { host, port, help } = options();
if (help) console.log(HELP);
else serve(host, port);
