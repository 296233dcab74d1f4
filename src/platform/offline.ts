const WORKER = "./sw.js";
/** Long enough for the first table to have the network to itself. */
const SETTLING_MS = 4000;

async function settled(): Promise<void> {
  await new Promise((done) => setTimeout(done, SETTLING_MS));
  if ("requestIdleCallback" in window)
    await new Promise((done) => requestIdleCallback(done, { timeout: 10_000 }));
}

const letIn = (worker: ServiceWorker): void => worker.postMessage({ type: "SKIP_WAITING" });

function switchTo(worker: ServiceWorker): void {
  // Another tab may have let it in already. Only the tab whose player asked is ever reloaded.
  if (worker.state !== "installed") location.reload();
  worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  letIn(worker);
}

/** A reload fetches the page from the server, so this one may be newer than the cached one. */
async function isAheadOfCache(): Promise<boolean> {
  const script = document.querySelector("script[type=module]")?.getAttribute("src");
  if (!navigator.serviceWorker.controller || !script) return false;
  return !(await (await fetch("./")).text()).includes(script);
}

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type === "reload";
}

async function register(onNewVersion: (update: () => void) => void): Promise<void> {
  let isAhead = await isAheadOfCache();
  const { waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
  // With no network, a reload still takes the version that was fetched earlier.
  if (waiting?.scriptURL === new URL(WORKER, location.href).href && !isAhead && wasReloaded())
    return switchTo(waiting);
  if (!isAhead) await settled();
  const registration = await navigator.serviceWorker.register(WORKER);
  const watch = (worker: ServiceWorker | null): void => {
    const offer = (): void => {
      if (worker?.state !== "installed" || !registration.active) return;
      if (isAhead) letIn(worker);
      else onNewVersion(() => switchTo(worker));
      isAhead = false;
    };
    worker?.addEventListener("statechange", offer);
    offer();
  };
  watch(registration.installing ?? registration.waiting);
  registration.addEventListener("updatefound", () => watch(registration.installing));
}

/** Caches the whole app once the page is idle. A new version then waits for `update`, or a reload. */
export function workOffline(onNewVersion: (update: () => void) => void): void {
  // There are no service workers on plain HTTP to another machine, nor in some private windows.
  if (import.meta.env.PROD && "serviceWorker" in navigator) register(onNewVersion).catch(() => undefined);
}
