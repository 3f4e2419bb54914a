// A row of three stars, of which some are lit.

import { h, svg } from "./dom.js";

const STAR = "m12 2 3.1 6.4 7 1-5.1 4.9 1.2 7-6.2-3.3-6.2 3.3 1.2-7L1.9 9.4l7-1z";

/**
 * @param {number} lit
 * @param {string} label what a screen reader says
 */
export function starRow(lit, label) {
  const star = (/** @type {number} */ number) =>
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true, "data-on": number <= lit }, svg("path", { d: STAR }));
  return h("span", { class: "stars", role: "img", "aria-label": label }, ...[1, 2, 3].map(star));
}
