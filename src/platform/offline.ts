const WORKER = "./sw.js";
/** Long enough for the first table to have the network to itself. */
const SETTLING_MS = 4000;

async function settled(): Promise<void> {
  await new Promise((done) => setTimeout(done, SETTLING_MS));
  if ("requestIdleCallback" in window)
    await new Promise((done) => requestIdleCallback(done, { timeout: 10_000 }));
}

/** Whether a page that opened now would run the same version as this one. */
async function isUpToDate(): Promise<boolean> {
  const script = document.querySelector("script[type=module]")?.getAttribute("src");
  return !script || (await (await fetch("./")).text()).includes(script);
}

function watch(registration: ServiceWorkerRegistration, onNewVersion: () => void): void {
  const follow = (worker: ServiceWorker | null): void =>
    worker?.addEventListener("statechange", async () => {
      if (worker.state === "installed" && !(await isUpToDate().catch(() => true))) onNewVersion();
    });
  follow(registration.installing);
  registration.addEventListener("updatefound", () => follow(registration.installing));
}

async function register(onNewVersion: () => void): Promise<void> {
  navigator.serviceWorker.ready.then((registration) => watch(registration, onNewVersion));
  await settled();
  await navigator.serviceWorker.register(WORKER);
}

/** Caches the whole app once the page is idle. A tab keeps its version until it is reloaded. */
export function workOffline(onNewVersion: () => void): void {
  // There are no service workers on plain HTTP to another machine, nor in some private windows.
  if (import.meta.env.PROD && "serviceWorker" in navigator) register(onNewVersion).catch(() => undefined);
}
