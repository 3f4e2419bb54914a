// Style sheets for a shadow root, in the ways that a strict content security policy allows.

import { h } from "./dom.js";

/** @typedef {{ text: string, url?: () => URL }} Sheet */

/** @type {Map<Sheet, CSSStyleSheet>} */
const parsed = new Map();

/**
 * @param {ShadowRoot} root
 * @param {Sheet} sheet
 * @returns {Promise<unknown> | undefined} a promise, if the sheet is not yet in force
 */
export function addSheet(root, sheet) {
  if (root.adoptedStyleSheets) {
    const shared = parsed.get(sheet) ?? new CSSStyleSheet();
    if (!parsed.has(sheet)) shared.replaceSync(sheet.text);
    parsed.set(sheet, shared);
    if (!root.adoptedStyleSheets.includes(shared)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, shared];
    return undefined;
  }
  // Safari before 16.4.
  const href = sheet.url?.().href;
  if (!href) return void root.append(h("style", {}, sheet.text));
  return new Promise((onload, onerror) => root.append(h("link", { rel: "stylesheet", href, onload, onerror })));
}
