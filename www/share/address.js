// Where a copy of the game is that someone else's device can open.

import scriptAddress from "#script-address";
import { readAddress } from "../options.js";

/** @import { App } from "../app.js" */

export const isOfflineFile = scriptAddress === "";

/** @param {URL} address */
export function isPublic({ protocol, hostname }) {
  return /^https?:$/.test(protocol) && !/(^|\.)localhost\.?$|^127\.|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname);
}

/** @returns {URL | undefined} the folder that the game's files came from, unless a bundler has taken them in */
export function ownFolder() {
  return /\/parts\/[^/]*$/.test(scriptAddress) ? new URL("..", scriptAddress) : undefined;
}

/**
 * @param {URL} page
 * @returns {URL | undefined} nothing where the copy is the offline file alone, which may have been renamed
 */
export function folderOf(page) {
  const isThisFile = isOfflineFile && page.pathname === location.pathname;
  const isOurs = /\/((index|embed)\.html)?$/i.test(page.pathname);
  return isOurs && !isThisFile ? new URL(".", page) : undefined;
}

/**
 * @param {App} app
 * @returns {Promise<URL | undefined>} the page that a link opens
 */
export async function findAddress(app) {
  return (await knownAddress(app)) ?? rememberedAddress(app);
}

/** @param {App} app */
export const rememberedAddress = (app) => readAddress(String(app.keeper.settings.address ?? ""));

/**
 * The address that the game can tell without asking the user.
 * @param {App} app
 */
export async function knownAddress(app) {
  const given = app.options.given["share-url"]?.trim();
  if (given || app.page?.isSite) {
    const page = given ? readAddress(given, document.baseURI) : new URL(location.href.replace(/[?#].*/s, ""));
    return page && isPublic(page) ? page : undefined;
  }
  const folder = ownFolder();
  if (!folder || !isPublic(folder)) return undefined;
  // A host may have put an article of its own in the place of index.html.
  for (const page of ["index.html", "embed.html"]) {
    if (await isOurPage(new URL(page, folder))) return new URL(page, folder);
  }
  return undefined;
}

/** @param {URL} page */
async function isOurPage(page) {
  try {
    const reply = await fetch(page);
    // A package CDN has the file, but serves it as plain text.
    const isPage = reply.ok && Boolean(reply.headers.get("content-type")?.includes("html"));
    return isPage && /src="page\.js"[\s\S]*<hanoi-tower/.test(await reply.text());
  } catch {
    return false;
  }
}
