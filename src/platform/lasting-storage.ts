let asked: Promise<boolean> | undefined;

/** Safari otherwise deletes a site's storage after seven days without a visit. Plain HTTP has no way to ask. */
export function askForLastingStorage(): Promise<boolean> {
  asked ??= isStorageLasting().then(
    (is) => is || (globalThis.navigator?.storage?.persist().catch(() => false) ?? false),
  );
  return asked;
}

export const isStorageLasting = async (): Promise<boolean> =>
  (await globalThis.navigator?.storage?.persisted().catch(() => false)) ?? false;

/** Only Safari says which it is, and only there does an installed app have storage apart from the browser's. */
export function safariMode(): "installed" | "browser" | undefined {
  const isInstalled: unknown = Reflect.get(navigator, "standalone");
  return typeof isInstalled === "boolean" ? (isInstalled ? "installed" : "browser") : undefined;
}
