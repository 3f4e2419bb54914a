// Loading the WebAssembly, once for all the boards on a page.

import instantiate from "#core";
import scriptAddress from "#script-address";
import fetchWasm from "#wasm";

/** @type {Promise<unknown> | undefined} */
let loading;

/**
 * A part is missing if a cached script asks for that of an old release. A reload may not look past the cache for
 * scripts, so this puts the new one there.
 */
export function refreshScript() {
  fetch(scriptAddress, { cache: "reload" })
    .then((reply) => reply.blob())
    .catch(() => {});
}

/** Rejects with the locale key of what went wrong. */
export function loadCore() {
  loading ??= load().catch((cause) => {
    loading = undefined;
    throw cause;
  });
  return loading;
}

async function load() {
  if (typeof WebAssembly !== "object" || !WebAssembly) throw "failed.noWasm";
  // Bytes, not a stream, since many servers give wasm the wrong MIME type.
  const bytes = await fetchWasm().catch(() => Promise.reject("failed.unreachable"));
  // Some servers answer for a missing file with their front page.
  if (!bytes || new Uint8Array(bytes)[0] !== 0) throw "failed.missing";
  try {
    return await instantiate(bytes);
  } catch (error) {
    if (/policy|unsafe-eval|CSP|disallowed/i.test(String(error))) throw "failed.policy";
    throw "failed.damaged";
  }
}
