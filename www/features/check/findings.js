// Hands a text to the checker, a little at a time.

import { Check, refusal } from "../../engine/tools.js";
import { findError, isProgram, mayBeError } from "./error-or-source.js";
import { Source } from "./source.js";

/** @import { Handle } from "../../play/handle.js" */

/**
 * `error` is an error message in the text, and says whether the last fault is in it.
 * @typedef {import("../../engine/types.js").Report & { error?: { line: number, isFault: boolean } }} Findings
 */

/** Of the whole check, the share that goes on handing the text over. */
const HANDOVER_PERCENT = 10;
const GLANCE = 2 ** 20;
const HOPELESS = ["binary", "saved-game", "line-too-long", "absurd-disk", "too-many-pegs"];

/** @type {(game: Handle, size: number) => boolean} Takes the bytes of a file, or the characters of a text. */
export const isTooLarge = (game, size) => size > game.constants.MOST_CHECK_MEGABYTES * 2 ** 20;

/** @type {(game: Handle, typed: unknown) => number | undefined} */
export function readDisks(game, typed) {
  const disks = Number(game.count(String(typed)));
  return disks >= 1 && disks <= game.constants.MOST_DISKS ? disks : undefined;
}

/**
 * @param {Check} check
 * @param {Source} source
 * @returns {Generator<number, Findings, undefined>}
 */
export function* examine(check, source) {
  check.reserve(source.bytes);
  // The frames of a stack repeat more than the few moves before them, and would be taken for the moves.
  const { line = 0, last = 0 } = findError(source) ?? {};
  for (const index of source.pieces.keys()) {
    check.push(source.pieceWithout(index, line, last));
    yield (HANDOVER_PERCENT * index) / source.pieces.length;
  }
  for (let percent = check.work(); percent < 100; percent = check.work()) {
    yield HANDOVER_PERCENT + percent * (1 - HANDOVER_PERCENT / 100);
  }
  /** @type {Findings} */
  const findings = check.report();
  if (!line) return isProgram(source, findings) ? refusal("program") : findings;
  const faulty = findings.runs[findings.runs.length - 1].line ?? 0;
  findings.error = { line, isFault: faulty >= line && mayBeError(source.line(faulty)) };
  findings.reading.linesSkipped += last - line;
  return findings;
}

/**
 * Looks at the beginning of a long text, so that one that is hopeless is refused before all of it has been read.
 * @param {Handle} game
 * @param {string} content
 * @returns {Generator<number, Findings | undefined, undefined>}
 */
export function* glance(game, content) {
  if (content.length < 4 * GLANCE) return undefined;
  const check = new Check(game.snapshot, {});
  const work = examine(check, yield* Source.read(content.slice(0, GLANCE)));
  let step = work.next();
  for (; !step.done; step = work.next()) yield 0;
  check.free();
  return HOPELESS.includes(step.value.runs[0].fault?.cause ?? "") ? step.value : undefined;
}
