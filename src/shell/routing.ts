import { useSyncExternalStore } from "react";
import { ROUTES, type Route } from "./routes";

const HOME = "practice";

const LONGEST_FIRST = ROUTES.toSorted((a, b) => b.path.length - a.path.length);

function followHash(onChange: () => void): () => void {
  window.addEventListener("hashchange", onChange);
  return () => window.removeEventListener("hashchange", onChange);
}

export function useRoute(): { readonly route: Route | undefined; readonly rest: string } {
  const address = useSyncExternalStore(followHash, () => location.hash).replace(/^#\/?/, "") || HOME;
  const route = LONGEST_FIRST.find(
    ({ path }) => address.startsWith(path) && /^([/?]|$)/.test(address.slice(path.length)),
  );
  return { route, rest: address.slice(route?.path.length).replace(/^\//, "") };
}
