// A check's findings in the player's language.

import { PEGS } from "../snapshot.js";
import { MOST_MEGABYTES } from "./source.js";

/** @import { App } from "../app.js" */
/** @import { Findings, Run } from "./findings.js" */

/**
 * Whether a finished tower is not the size that the text states. A stated 1 is more often a remark on disk 1.
 * @param {Run} run
 */
const isMiscounted = ({ endPeg, disks, rivalDisks = 0, numbering }) =>
  Boolean(endPeg) && rivalDisks > (numbering === "from-zero" ? 0 : 1) && rivalDisks !== disks;

/** @param {Run} run */
const isRight = (run) => run.verdict === "shortest" && run.endPeg === run.goalPeg && !isMiscounted(run);

/**
 * Whether an error message matters more than the run's own verdict, which takes the moves to be all there are.
 * @param {Findings} findings
 * @param {number} index
 */
const isCutShort = ({ runs, error }, index) =>
  Boolean(error) && index === runs.length - 1 && runs[index].disks > 0 && (!runs[index].fault || error?.isFault);

/**
 * Whether all is well with a run, so that its verdict is no warning.
 * @param {Findings} findings
 * @param {number} index
 */
export function isSound(findings, index) {
  const run = findings.runs[index];
  return run.endPeg === run.goalPeg && !isMiscounted(run) && !isCutShort(findings, index);
}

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
  if (isCutShort(findings, index)) return app.t("check.error", { line: String(findings.error?.line) });
  if (isMiscounted(run)) return app.t("check.miscounted", { stated: run.rivalDisks, disks: run.disks });
  return verdictOnMoves(app, findings, run);
}

/**
 * @param {App} app
 * @param {Findings} findings
 * @param {Run} run
 */
function verdictOnMoves(app, findings, run) {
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
  if (run.verdict === "unfinished") {
    const { towerDisks, towerPeg, towerMoves: move = 0 } = run;
    const overshoots = towerDisks === disks && towerPeg === run.goalPeg;
    return overshoots
      ? app.t("check.overshot", { goal, move, extra: moves - move })
      : app.t("check.unfinished", values);
  }
  const place = run.endPeg === "B" && run.verdict === "shortest" ? "middle" : "elsewhere";
  const quietly = app.settings.showMinimum ? "" : ".quietly";
  if (run.endPeg === run.goalPeg) return app.t(`check.${run.verdict}${quietly}`, values);
  return app.t(quietly ? "check.elsewhere.quietly" : `check.${run.verdict}.${place}`, values);
}

/**
 * What a run that fails did achieve: the whole tower before its fault, or a smaller tower.
 * @param {App} app
 * @param {Findings} findings
 * @param {Run} run
 */
function achievement(app, findings, run) {
  const { towerDisks: disks = 0, towerMoves: moves = 0 } = run;
  if (run.endPeg || run.towerPeg !== run.goalPeg || disks < 2) return undefined;
  const goal = pegName(app, findings, run.goalPeg);
  if (disks === run.disks) return run.fault ? app.t("check.alreadyThere", { goal, move: moves }) : undefined;
  // Any correct solution builds smaller towers on the goal on its way, but never the next smaller one.
  if (run.fault || (moves < run.moves && disks < run.disks - 1)) return undefined;
  if (moves < run.moves) return app.t("check.smaller.begins", { disks, moves });
  const isPerfect = app.settings.showMinimum && moves === 2 ** disks - 1;
  return app.t(isPerfect ? "check.smaller.perfect" : "check.smaller", { disks });
}

/**
 * What else must be said of a run: the likely bug, doubts about the reading, and the other runs.
 * @param {App} app
 * @param {Findings} findings
 * @param {number} index
 */
export function remarks(app, findings, index) {
  const { runs, alternative, error } = findings;
  const run = runs[index];
  const faulty = runs.filter((run, index) => !isRight(run) || isCutShort(findings, index)).length;
  const ofRuns =
    runs.length > 1 ? [app.t(faulty ? "check.runs.faulty" : "check.runs.right", { runs: runs.length, faulty })] : [];
  const achieved = achievement(app, findings, run);
  if (isCutShort(findings, index)) {
    const isWhole = run.endPeg === run.goalPeg && run.moves > 1;
    return [app.t(isWhole ? "check.smaller" : "check.error.legal", { disks: run.disks, moves: run.moves }), ...ofRuns];
  }
  if (isMiscounted(run)) {
    const isOneOver = run.numbering === "from-zero" && run.rivalDisks === run.disks - 1;
    const taken = app.t("check.miscounted.taken", { disks: run.disks, verdict: verdictOnMoves(app, findings, run) });
    return [isOneOver ? app.t("check.late-base-case") : taken, ...ofRuns];
  }
  const isBitwise = run.verdict === "shortest" && run.endPeg === "B" && run.goalPeg === "C" && run.disks % 2 === 0;
  const needsExample = ["empty", "no-moves", "binary", "line-too-long", "damaged-line"].includes(
    run.fault?.cause ?? "",
  );
  const isSaid = achieved && alternative?.reading === "other-disks" && alternative.disks === run.towerDisks;
  const other = index === findings.run && !isSaid && alternative;
  return [
    needsExample && app.t("check.example"),
    error && app.t("check.error", { line: String(error.line) }),
    achieved,
    run.mistake && app.t(`check.${run.mistake}`),
    isBitwise && !error && app.t("check.bitwise"),
    other && app.t(`check.or.${other.reading}`, { disks: other.disks, verdict: app.t(`check.is.${other.verdict}`) }),
    run.strayLine && run.strayLine !== run.line && app.t("check.stray", { line: String(run.strayLine) }),
    ...ofRuns,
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
  const isElsewhere = run.verdict === "shortest" && run.endPeg !== run.goalPeg;
  const outcome = isMiscounted(run) ? "miscounted" : isElsewhere ? "elsewhere" : run.verdict;
  return `${app.t("caption.disks", { disks: run.disks })}: ${app.t(`check.is.${outcome}`)}`;
}
