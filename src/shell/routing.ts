import { useSyncExternalStore } from "react";
import { ROUTES, type Route } from "./routes";

const HOME = "practice";

const LONGEST_FIRST = ROUTES.toSorted((a, b) => b.path.length - a.path.length);

function followHash(onChange: () => void): () => void {
  window.addEventListener("hashchange", onChange);
  return () => window.removeEventListener("hashchange", onChange);
}

type Routed = { readonly route: Route | undefined; readonly rest: string };

export function routeOf(hash: string): Routed {
  const address = hash.replace(/^#\/?/, "") || HOME;
  const route = LONGEST_FIRST.find(
    ({ path }) => address.startsWith(path) && /^([/?]|$)/.test(address.slice(path.length)),
  );
  return { route, rest: address.slice(route?.path.length).replace(/^\//, "") };
}

export const useRoute = (): Routed => routeOf(useSyncExternalStore(followHash, () => location.hash));
