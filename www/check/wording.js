// A check's findings in the player's language.

import { PEGS } from "../snapshot.js";
import { MOST_MEGABYTES } from "./source.js";

/** @import { App } from "../app.js" */
/** @import { Findings, Run } from "./findings.js" */

/** @param {Run} run */
const isRight = (run) => run.verdict === "shortest" && run.endPeg === run.goalPeg;

/**
 * A peg as the board labels it, with the program's own name for it if that differs.
 * @param {App} app
 * @param {Findings} findings
 * @param {string | null | undefined} peg
 */
function pegName(app, { reading }, peg) {
  const own = reading.pegs[PEGS.indexOf(peg ?? "")];
  return own && own.toUpperCase() !== peg ? app.t("check.peg", { peg, own }) : peg;
}

/**
 * The one sentence that comes first.
 * @param {App} app
 * @param {Findings} findings
 * @param {number} index of a run
 */
export function verdict(app, findings, index) {
  const run = findings.runs[index];
  const { disks, moves, line, fault } = run;
  if (fault) {
    const pegs = { from: pegName(app, findings, fault.from), to: pegName(app, findings, fault.to) };
    // A line's number is a label to look for in an editor, which does not group its digits.
    const why = app.t(`check.${fault.cause}`, { ...fault, ...pegs, line: String(line), limit: MOST_MEGABYTES });
    return run.verdict === "illegal" ? app.t("check.illegal", { line: String(line), move: moves + 1, why }) : why;
  }
  const minimum = 2n ** BigInt(disks) - 1n;
  const [end, goal] = [pegName(app, findings, run.endPeg), pegName(app, findings, run.goalPeg)];
  const values = { disks, moves, minimum, extra: BigInt(moves) - minimum, end, goal };
  if (run.verdict === "unfinished") return app.t("check.unfinished", values);
  const place = run.endPeg === "B" && run.verdict === "shortest" ? "middle" : "elsewhere";
  const quietly = app.settings.showMinimum ? "" : ".quietly";
  if (run.endPeg === run.goalPeg) return app.t(`check.${run.verdict}${quietly}`, values);
  return app.t(quietly ? "check.elsewhere.quietly" : `check.${run.verdict}.${place}`, values);
}

/**
 * What else must be said of a run: the likely bug, doubts about the reading, and the other runs.
 * @param {App} app
 * @param {Findings} findings
 * @param {number} index
 */
export function remarks(app, findings, index) {
  const { runs, alternative } = findings;
  const run = runs[index];
  const isBitwise = run.verdict === "shortest" && run.endPeg === "B" && run.goalPeg === "C" && run.disks % 2 === 0;
  const needsExample = ["empty", "no-moves", "binary", "line-too-long", "damaged-line"].includes(
    run.fault?.cause ?? "",
  );
  const [other, faulty] = [index === findings.run && alternative, runs.filter((run) => !isRight(run)).length];
  return [
    needsExample && app.t("check.example"),
    run.mistake && app.t(`check.${run.mistake}`),
    isBitwise && app.t("check.bitwise"),
    other && app.t(`check.or.${other.reading}`, { disks: other.disks, verdict: app.t(`check.is.${other.verdict}`) }),
    run.strayLine && run.strayLine !== run.line && app.t("check.stray", { line: String(run.strayLine) }),
    runs.length > 1 && app.t(faulty ? "check.runs.faulty" : "check.runs.right", { runs: runs.length, faulty }),
  ].flatMap((sentence) => (sentence ? [sentence] : []));
}

/**
 * How the text was read.
 * @param {App} app
 * @param {Findings} findings
 * @param {number} index
 */
export function reading(app, { reading, runs }, index) {
  const { disks, numbering, startPeg } = runs[index];
  const parts = [
    app.t("caption.disks", { disks }),
    ["from-zero", "largest-first"].includes(numbering ?? "") && app.t(`check.read.${numbering}`),
    app.t("check.read.pegs", { pegs: reading.pegs.map((name) => name || "–").join(", ") }),
    reading.pegsAssumed && app.t("check.read.assumed"),
    startPeg !== "A" && app.t("check.read.start", { peg: startPeg }),
    reading.targetFirst && app.t("check.read.targetFirst"),
    app.t(reading.linesSkipped ? "check.read.skipped" : "check.read.whole", { lines: reading.linesSkipped }),
  ];
  return app.t("check.read", { parts: parts.filter(Boolean).join("; ") });
}

/**
 * A run in a few words, among others.
 * @param {App} app
 * @param {Run} run
 */
export function runLabel(app, run) {
  const outcome = run.verdict === "shortest" && !isRight(run) ? "elsewhere" : run.verdict;
  return `${app.t("caption.disks", { disks: run.disks })}: ${app.t(`check.is.${outcome}`)}`;
}
