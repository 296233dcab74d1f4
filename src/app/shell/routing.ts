import { useSyncExternalStore } from "react";
import type { Route } from "./route";

const HOME = "practice";

const ROUTES: readonly Route[] = Object.values(
  import.meta.glob<readonly Route[]>("../*/routes.ts", { eager: true, import: "ROUTES" }),
)
  .flat()
  .sort((a, b) => b.path.length - a.path.length);

function followHash(onChange: () => void): () => void {
  window.addEventListener("hashchange", onChange);
  return () => window.removeEventListener("hashchange", onChange);
}

export function useRoute(): { readonly route: Route | undefined; readonly rest: string } {
  const address = useSyncExternalStore(followHash, () => location.hash).replace(/^#\/?/, "") || HOME;
  const route = ROUTES.find(
    ({ path }) => address.startsWith(path) && /^([/?]|$)/.test(address.slice(path.length)),
  );
  return { route, rest: address.slice(route?.path.length).replace(/^\//, "") };
}

/** Changes the address without adding to the history. */
export function replaceAddress(hash: string): void {
  history.replaceState(null, "", hash);
  window.dispatchEvent(new HashChangeEvent("hashchange"));
}
