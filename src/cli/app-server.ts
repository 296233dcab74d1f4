import { createServer, type Server } from "node:http";
import { SERVER_HEADER, type ServerFacts } from "../formats/server-facts";
import { addressesOf } from "./addresses";
import { relayOn } from "./relay";
import { isFromHere } from "./relay-checks";
import { siteIn } from "./site";

/** Serves the site in a folder. Given the `host` that it will listen on, it also runs the relay for phones. */
export function appServer(folder: string, host?: string): Server {
  const site = siteIn(folder);
  if (host === undefined) return createServer(site);
  const server = createServer((request, response) => {
    const bound = server.address();
    if (request.method === "HEAD" && bound && typeof bound === "object") {
      const mayHost = isFromHere(request);
      // Asked afresh each time, since the laptop may have joined the hall's network since it started.
      const facts: ServerFacts = { mayHost, nearby: mayHost ? addressesOf(host, bound).nearby : [] };
      response.setHeader(SERVER_HEADER, JSON.stringify(facts));
    }
    site(request, response);
  });
  relayOn(server, host);
  return server;
}
