// Links and snippets that open this puzzle elsewhere.

/** @import { App } from "../app.js" */

/** @typedef {Record<string, string | number | null | undefined | false>} Settings Those that are empty are left out. */

export const FOR_PUPILS = { help: "off", minimum: "hide" };
/** The element's own height. All the play controls fit in it at a width of 280 px. */
const HEIGHT = 520;

/**
 * @param {App} app
 * @returns {Settings} the player's puzzle, without what the defaults give
 */
export function puzzleOptions(app) {
  const { disks, pegs, rules, start, goal } = JSON.parse(app.core.link());
  const isUsual = start === "A" && goal === (pegs === 4 ? "D" : "C");
  return { disks, pegs: pegs === 4 && pegs, rules: rules !== "classic" && rules, ...(isUsual ? {} : { start, goal }) };
}

/** @param {Settings} settings */
const pairs = (settings) => Object.entries(settings).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));

/**
 * @param {URL} page
 * @param {Settings} settings
 */
export const linkTo = (page, settings) => `${page.href}?${new URLSearchParams(pairs(settings))}`;

/** @param {string} text */
const quoted = (text) => `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;")}"`;

/**
 * @param {URL} page
 * @param {Settings} settings
 * @param {string} title
 */
export function iframeSnippet(page, settings, title) {
  const source = linkTo(page, settings);
  // A strict policy refuses a style attribute, and so do many editors.
  const size = `width="100%" height="${HEIGHT}" frameborder="0"`;
  return `<iframe src=${quoted(source)} title=${quoted(title)} ${size} allow="fullscreen; clipboard-write"></iframe>`;
}

/**
 * @param {URL} folder
 * @param {Settings} settings
 */
export function tagSnippet(folder, settings) {
  const attributes = pairs(settings).map(([name, value]) => `${name}=${quoted(value)}`);
  const script = `<script type="module" src=${quoted(new URL("hanoi-tower.js", folder).href)}></script>`;
  return `${script}\n<hanoi-tower ${attributes.join(" ")} style="display:block;height:${HEIGHT}px"></hanoi-tower>`;
}
