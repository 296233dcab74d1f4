/** Long enough for the first table to have the network to itself. */
const SETTLING_MS = 4000;

function whenIdle(work: () => void): void {
  setTimeout(
    () => ("requestIdleCallback" in window ? requestIdleCallback(work, { timeout: 10_000 }) : work()),
    SETTLING_MS,
  );
}

function switchTo(worker: ServiceWorker): void {
  // Another tab may have let it in already. Only the tab whose player asked is ever reloaded.
  if (worker.state !== "installed") location.reload();
  worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  worker.postMessage({ type: "SKIP_WAITING" });
}

async function register(onNewVersion: (update: () => void) => void): Promise<void> {
  const registration = await navigator.serviceWorker.register("./sw.js");
  const watch = (worker: ServiceWorker | null): void => {
    const offer = (): void => {
      if (worker?.state === "installed" && registration.active) onNewVersion(() => switchTo(worker));
    };
    worker?.addEventListener("statechange", offer);
    offer();
  };
  watch(registration.waiting ?? registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
}

/** Caches the whole app once the page is idle. A new version then waits until `update` is called. */
export function workOffline(onNewVersion: (update: () => void) => void): void {
  // There are no service workers on plain HTTP to another machine, nor in some private windows.
  if (import.meta.env.PROD && "serviceWorker" in navigator)
    whenIdle(() => register(onNewVersion).catch(() => undefined));
}
