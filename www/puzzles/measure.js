// Asks the core about a puzzle that is not on the board.

import { namedOptions } from "../options.js";

/** @import { App } from "../app.js" */
/** @import { Puzzle } from "./catalogue.js" */

/** @param {Puzzle} puzzle */
export const asOptions = (puzzle) => JSON.stringify(namedOptions(Object.entries(puzzle)));

/**
 * @param {App} app
 * @param {Puzzle} puzzle
 * @returns {{ start: string, goal: string, minimum: bigint, isExact: boolean }}
 */
export function measure(app, puzzle) {
  const [start, goal, minimum, isExact] = JSON.parse(app.core.measure(asOptions(puzzle)));
  return { start, goal, minimum: BigInt(minimum), isExact };
}
