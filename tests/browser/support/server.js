// A static host on loopback, with the quirks that a test asks for.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves `folder` under `base`. `pages` adds or replaces files by full path, `missing` is a pattern of paths to answer
 * with 404, and `requests` collects every path asked for. All of these can be changed while it runs.
 */
export async function serve(settings = {}) {
  const host = { folder: DIST, base: "/", pages: {}, headers: {}, types: {}, requests: [], ...settings };
  const server = createServer(async (request, reply) => {
    const path = decodeURIComponent(new URL(request.url, "http://host.test").pathname).replace(/\/$/, "/index.html");
    host.requests.push(path);
    const read = () =>
      path.startsWith(host.base) && readFile(join(host.folder, normalize(`/${path.slice(host.base.length)}`)));
    const body = host.missing?.test(path)
      ? false
      : (host.pages[path] ?? (await Promise.resolve(read()).catch(() => false)));
    // Browsers ask for this of their own accord, and log an error if it is missing.
    if (body === false) return reply.writeHead(path === "/favicon.ico" ? 204 : 404, host.headers).end();
    const type = host.types[extname(path)] ?? TYPES[extname(path)] ?? "text/plain";
    reply.writeHead(200, { "content-type": type, ...(host.gzip && { "content-encoding": "gzip" }), ...host.headers });
    reply.end(host.gzip ? gzipSync(body) : body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  return Object.assign(host, {
    url: `http://127.0.0.1:${port}${host.base}`,
    /** The same files under a name that the game takes for a public one, over plain HTTP. */
    publicUrl: `http://school.test:${port}${host.base}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}

export const hostPage = (body, { script = "hanoi-tower.js", head = "", lang = "en" } = {}) =>
  `<!doctype html><html lang="${lang}"><head><meta charset="utf-8"><title>Host</title>
  <meta name="viewport" content="width=device-width">${head}<script type="module" src="${script}"></script></head>
  <body><main><h1>Host</h1>${body}</main></body></html>`;
