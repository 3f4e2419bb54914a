// What the Rust checker finds, and how to ask it. The fields are explained in src/movelist/report.rs.

import { PEGS } from "../snapshot.js";
import { findError, isProgram, mayBeError } from "./looks.js";
import { Source } from "./source.js";

/** @import { Check, Core } from "#core" */
/** @import { Report } from "../interface.js" */

/** @typedef {{ disks?: number, goal?: string }} Expected The goal is a peg or "any". */

/**
 * @typedef {object} Run
 * @property {Report["verdict"]} verdict
 * @property {number} disks 0 where nothing could be played.
 * @property {number} moves
 * @property {string} startPeg
 * @property {string} goalPeg
 * @property {string | null} endPeg
 * @property {number | null} line
 * @property {{ cause: string, disk?: number, from?: string, to?: string, top?: number, onto?: number } | null} fault
 * @property {number | null} [firstWasteful]
 * @property {number | null} [strayLine]
 * @property {string} [numbering]
 * @property {string | null} [mistake]
 * @property {number} [rivalDisks]
 * @property {number} [towerDisks]
 * @property {string} [towerPeg]
 * @property {number} [towerMoves]
 */

/**
 * @typedef {object} Findings
 * @property {number} run
 * @property {Run[]} runs
 * @property {{ pegs: string[], pegsAssumed: boolean, targetFirst: boolean, linesSkipped: number }} reading
 * @property {{ reading: string, verdict: Report["verdict"], disks: number } | null} alternative
 * @property {{ line: number, isFault: boolean }} [error] An error message, and whether the last fault is in it.
 */

/** Of the whole check, the share that goes on handing the text over. */
const HANDOVER_PERCENT = 10;
const GLANCE = 2 ** 20;
const HOPELESS = ["binary", "line-too-long", "absurd-disk", "too-many-pegs"];

/**
 * Whether the last tower that a run built is the whole one, or is what the run ends with.
 * @param {Run} run
 */
const isLastTower = (run) => run.towerDisks === run.disks || (run.moves > 1 && run.towerMoves === run.moves);

/**
 * The caller frees the check.
 * @param {Core} core
 * @param {Expected} expected
 */
export const beginCheck = (core, { disks = 0, goal = "" }) => core.check(disks, PEGS.indexOf(goal));

/**
 * @param {Check} check
 * @param {Source} source
 * @param {Expected} expected as the check was begun with
 * @returns {Generator<number, Findings, undefined>}
 */
export function* examine(check, source, { goal }) {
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
  const findings = JSON.parse(check.report());
  if (goal === "any") {
    for (const run of findings.runs) run.goalPeg = run.endPeg ?? (isLastTower(run) ? run.towerPeg : null) ?? "C";
  }
  if (!line) return isProgram(source, findings) ? refusal("program") : findings;
  const faulty = findings.runs[findings.runs.length - 1].line ?? 0;
  findings.error = { line, isFault: faulty >= line && mayBeError(source.line(faulty)) };
  findings.reading.linesSkipped += last - line;
  return findings;
}

/**
 * Looks at the beginning of a long text, so that one that is hopeless is refused before all of it has been read.
 * @param {Core} core
 * @param {string | Uint8Array} content
 * @returns {Generator<number, Findings | undefined, undefined>}
 */
export function* screen(core, content) {
  if (content.length < 4 * GLANCE) return undefined;
  const check = beginCheck(core, {});
  const work = examine(check, yield* Source.read(content.slice(0, GLANCE)), {});
  let step = work.next();
  for (; !step.done; step = work.next()) yield 0;
  check.free();
  return HOPELESS.includes(step.value.runs[0].fault?.cause ?? "") ? step.value : undefined;
}

/**
 * The findings on a text that is refused unread.
 * @param {string} cause
 * @returns {Findings}
 */
export function refusal(cause) {
  const nothing = { disks: 0, moves: 0, startPeg: "A", goalPeg: "C", endPeg: null, line: null };
  return {
    run: 0,
    runs: [{ ...nothing, verdict: "unreadable", fault: { cause } }],
    reading: { pegs: [], pegsAssumed: false, targetFirst: false, linesSkipped: 0 },
    alternative: null,
  };
}
