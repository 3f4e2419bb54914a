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

/** The release before this one stays, for a tab that is still playing it. */
async function dropOld() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== cacheName);
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(store());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(Promise.all([dropOld(), worker.clients.claim()]));
worker.onmessage = () => worker.skipWaiting();
worker.onfetch = (/** @type {{ request: Request, respondWith(reply: Promise<Response>): void }} */ event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const file = address.slice(scope.length) || "index.html";
  // A part is named by its contents, so any release's copy of it will do.
  const isPart = file.startsWith("parts/");
  if (!isPart && !FILES.includes(file)) return;
  event.respondWith(caches.match(file, isPart ? {} : { cacheName }).then((reply) => reply ?? fetch(request)));
};
