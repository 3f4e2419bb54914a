// Registers the service worker, and tells of a release that waits.

/** The worker fetches every file, which must not hold up the first moves. */
const WAIT_MS = 2000;

/** @param {(registration: ServiceWorkerRegistration) => unknown} offer */
export function install(offer) {
  setTimeout(async () => {
    // It fails over plain HTTP and in some private windows, where the game goes on as an ordinary page.
    const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
    const look = () => {
      if (registration?.waiting && registration.active) offer(registration);
      registration?.installing?.addEventListener("statechange", look);
    };
    registration?.addEventListener("updatefound", look);
    look();
  }, WAIT_MS);
}
