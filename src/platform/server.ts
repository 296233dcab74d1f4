import { useEffect, useState } from "react";
import { SERVER_HEADER, type ServerFacts } from "../formats/server-facts";

const RETRY_MS = 2000;

/** It is null on any other host, and until the server answers. `isAwaited` keeps asking one that is down. */
export function useServer(isAwaited = false): ServerFacts | null {
  const [facts, setFacts] = useState<ServerFacts | null>(null);
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    // The service worker answers only GET, so this reaches the server.
    const ask = (): unknown =>
      fetch("./", { method: "HEAD", cache: "no-store", signal }).then(
        ({ headers }) => setFacts(JSON.parse(headers.get(SERVER_HEADER) ?? "null")),
        () => isAwaited && !signal.aborted && setTimeout(ask, RETRY_MS),
      );
    ask();
    return () => mounted.abort();
  }, [isAwaited]);
  return facts;
}

/** The app's address for someone else to open. Few can open this page's own, if it is on this machine. */
export const addressToShare = (server: ServerFacts | null): string =>
  (isOnThisMachine(location.href) && server?.nearby[0]) || new URL("./", location.href).href;

export const isOnThisMachine = (address: string): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(new URL(address).hostname);
