// Keeps one release whole, so that the game opens with no network and never mixes two releases.

import { FILES, RELEASE } from "#release";

/** @type {any} The types of a worker and of a page cannot share a program. */
const worker = self;
const { scope } = worker.registration;
/** Sites on GitHub Pages share an origin, and so its caches. */
const FAMILY = `hanoi-tower ${scope} `;
const cacheName = FAMILY + RELEASE;

async function store() {
  const fetched = FILES.map(async (file) => {
    // The query gets past any cache that still has the last release under the same name.
    const reply = await fetch(file.startsWith("parts/") ? file : `${file}?${RELEASE}`);
    // A site may leave out a page that it has no use for.
    if (!reply.ok && !file.endsWith(".html")) throw new Error(`${file}: ${reply.status}`);
    // Some hosts redirect to drop ".html", and a reply that remembers that cannot answer a navigation.
    return /** @type {const} */ ([file, new Response(await reply.blob(), reply)]);
  });
  const replies = await Promise.all(fetched);
  const cache = await caches.open(cacheName);
  await Promise.all(replies.map(([file, reply]) => reply.ok && cache.put(file, reply)));
}

const older = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== cacheName);

/** The release before this one stays, for a tab that is still playing it. */
const dropOld = async () => Promise.all((await older()).slice(0, -1).map((name) => caches.delete(name)));

/** A browser may keep the old worker on for a while. With only its parts left, it answers with this release. */
async function takeOver() {
  for (const name of await older()) {
    const cache = await caches.open(name);
    await Promise.all(FILES.filter((file) => !file.startsWith("parts/")).map((file) => cache.delete(file)));
  }
  worker.skipWaiting();
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(store());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(Promise.all([dropOld(), worker.clients.claim()]));
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onfetch = (/** @type {{ request: Request, respondWith(reply: Promise<Response>): void }} */ event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const file = address.slice(scope.length) || "index.html";
  // A part is named by its contents, so any release's copy of it will do.
  if (!file.startsWith("parts/") && !FILES.includes(file)) return;
  const own = caches.match(file, { cacheName });
  event.respondWith(own.then(async (reply) => reply ?? (await caches.match(file)) ?? fetch(request)));
};
