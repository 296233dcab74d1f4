/** `rest` is what follows the route's path and its slash: `indirect-fire/3` in `#/club/indirect-fire/3`. */
export type PageProps = { readonly rest: string };

/** Changes the address without adding to the history. */
export function replaceAddress(hash: string): void {
  history.replaceState(null, "", hash);
  window.dispatchEvent(new HashChangeEvent("hashchange"));
}
