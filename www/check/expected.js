// The number of disks and the goal, as people type them.

import { MOST_DISKS } from "../controls/disks.js";

/** @import { App } from "../app.js" */

/** Cyrillic В is left out: alone, it could be the second peg or the third. */
const SPELLINGS = { A: ["a", "1", "а"], B: ["b", "2", "б"], C: ["c", "3", "с"], any: ["any"] };

/**
 * @param {App} app
 * @param {unknown} typed
 */
export function readDisks(app, typed) {
  const disks = Number(app.core.count(String(typed)));
  return disks >= 1 && disks <= MOST_DISKS ? disks : undefined;
}

/** @param {unknown} typed a peg, or a position that is one tower */
export function readGoal(typed) {
  const word = String(typed).trim().toLowerCase();
  const spelling = new Set(word).size === 1 ? word[0] : word;
  return Object.entries(SPELLINGS).find(([, spellings]) => spellings.includes(spelling))?.[0];
}
