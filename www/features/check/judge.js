// A text's findings, away from the board.

import { Check, refusal } from "../../engine/tools.js";
import { inSlices } from "../../ui/slices.js";
import { examine, glance, isTooLarge } from "./findings.js";
import { failureSentence } from "./programs.js";
import { Source } from "./source.js";
import { isSound, remarks, runLabel, verdict } from "./wording.js";

/** @import { Handle } from "../../play/handle.js" */
/** @import { Expected } from "../../engine/tools.js" */
/** @import { Findings } from "./findings.js" */
/** @import { Program } from "./python/runner.js" */

/**
 * Rejects if the signal aborts.
 * @param {Handle} game
 * @param {string} text
 * @param {Expected} expected
 * @param {AbortSignal} [signal]
 * @returns {Promise<Findings>}
 */
export async function judge(game, text, expected, signal) {
  if (isTooLarge(game, text.length)) return refusal("too-large");
  const check = new Check(game.snapshot, expected);
  function* find() {
    return (yield* glance(game, text)) ?? (yield* examine(check, yield* Source.read(text)));
  }
  const findings = await inSlices(find(), signal);
  check.free();
  if (!findings || signal?.aborted) throw signal?.reason;
  return findings;
}

/**
 * What is expected of a program: the number of disks that it was given comes before any other.
 * @type {(expected: Expected, program?: Program) => Expected}
 */
export const expectedOf = (expected, program) => ({ ...expected, disks: program?.disks ?? expected.disks });

/**
 * A program that asks "Play again?" after a whole solution has done its job, though nobody answers.
 * @type {(findings: Findings, index: number, program?: Program) => boolean}
 */
const hasCrashed = (findings, index, program) =>
  Boolean(program?.failure) && !(program?.failure?.kind === "input" && isSound(findings, index));

/** @type {(findings: Findings, index: number, program?: Program) => boolean} Whether its verdict is no warning. */
export const isWell = (findings, index, program) => isSound(findings, index) && !hasCrashed(findings, index, program);

/**
 * All that is said of a run, the chief sentence first. If a program failed, its moves may not be all, so they are
 * judged only if they are illegal or complete.
 * @param {Handle} game
 * @param {Findings} findings
 * @param {number} index
 * @param {Program} [program] that printed the text
 */
export function sentences(game, findings, index, program) {
  const ofMoves = [verdict(game, findings, index, Boolean(program)), ...remarks(game, findings, index)];
  const run = findings.runs[index];
  if (!program?.failure) return program && run.fault?.cause === "empty" ? [game.t("python.silent")] : ofMoves;
  if (!hasCrashed(findings, index, program)) return [...ofMoves, failureSentence(game, program.failure)];
  const isTelling = run.verdict === "illegal" || (run.moves > 1 && isSound(findings, index));
  const soFar = run.moves > 0 ? [game.t("check.error.legal", { moves: run.moves })] : [];
  return [failureSentence(game, program.failure), ...(isTelling ? ofMoves : soFar)];
}

/**
 * The verdict on one text among many.
 * @param {Handle} game
 * @param {Findings} findings
 * @param {Program} [program]
 */
export function summary(game, findings, program) {
  const run = findings.runs[findings.run];
  const wentWell = isWell(findings, findings.run, program);
  const hasFailed =
    hasCrashed(findings, findings.run, program) || (findings.error && !wentWell && run.verdict !== "illegal");
  const isRead = run.disks > 0 && !hasFailed;
  return {
    isRight: wentWell && run.verdict === "shortest",
    isRead,
    /** Neither right nor known to be wrong. */
    isUnclear: !hasFailed && run.verdict === "unreadable" && run.fault?.cause !== "empty",
    label: isRead ? runLabel(game, run) : game.t(hasFailed ? "python.is.error" : "check.is.unreadable"),
  };
}
