// One run's moves beside the lines that they came from. It follows the board, and a row leads the board to its move.

import { changeDetector, fill, h, set, write } from "../dom.js";
import { LongList } from "../learn/list.js";
import { PEGS } from "../snapshot.js";
import { verdict } from "./wording.js";

/** @import { App } from "../app.js" */
/** @import { Job } from "./job.js" */

/**
 * @param {App} app
 * @param {Job} job
 */
export function listing(app, job) {
  const list = new LongList(app.t("check.listing"), writeRows, (index) => goTo(Number(index)));
  const changed = changeDetector();
  /** The faulty move before which the board has been stopped. */
  let pointed = -1;
  /** @type {unknown} */
  let shownFindings;

  /** @param {number} index */
  function markOf(index) {
    const run = job.findings?.runs[job.run];
    if (run?.fault && index === run.moves) return run.verdict;
    return index === run?.firstWasteful ? "wasteful" : undefined;
  }

  /**
   * A move's line and pegs. The row after the legal moves is the fault.
   * @param {number} index
   */
  function moveAt(index) {
    const run = job.findings?.runs[job.run];
    if (run?.fault && index === run.moves) return { ...run.fault, line: run.line ?? 0 };
    const packed = (index >= 0 && job.check?.listed(job.run, index)) || 0;
    return { line: Math.floor(packed / 16), from: PEGS[(packed >> 2) & 3], to: PEGS[packed & 3] };
  }

  /**
   * @param {HTMLElement[]} rows
   * @param {bigint} first
   */
  function writeRows(rows, first) {
    rows.forEach((row, offset) => {
      const index = Number(first) + offset;
      const { line, from, to } = moveAt(index);
      if (!line) return;
      if (!row.firstChild) fill(row, h("span", { class: "aside" }), " ", h("code"), " ", h("b"));
      const mark = markOf(index);
      // The beginning of a line that holds many moves would say nothing of this one.
      const isShared = line === moveAt(index - 1).line || line === moveAt(index + 1).line;
      write(row.children[0], String(line));
      write(row.children[1], isShared ? app.t("check.move", { move: index + 1 }) : (job.source?.line(line) ?? ""));
      write(
        row.children[2],
        [from && `${from} → ${to}`, mark && app.t(`check.mark.${mark}`)].filter(Boolean).join("\n"),
      );
      set(row, { "data-fault": mark });
    });
  }

  /**
   * Goes to just after a move, or to just before a faulty one, which the board then points out.
   * @param {number} index
   */
  async function goTo(index) {
    if (!(await job.show()) || !job.findings) return;
    const mark = markOf(index);
    pointed = mark ? index : -1;
    app.run("seek", mark ? index : index + 1);
    if (mark === "wasteful")
      app.frame.status.say(app.t("check.wasteful", { move: index + 1, line: String(moveAt(index).line) }));
    else if (mark) app.frame.status.say(verdict(app, job.findings, job.run));
  }

  function render() {
    const run = job.findings?.runs[job.run];
    const length = run?.disks ? run.moves + (run.fault ? 1 : 0) : 0;
    const made = job.isOnBoard ? Number(app.state.moves) : 0;
    const isNew = shownFindings !== job.findings;
    if (made !== pointed || !job.isOnBoard) pointed = -1;
    shownFindings = job.findings;
    if (!changed(job.run, length, made, pointed) && !isNew) return;
    set(list.element, { hidden: length === 0 });
    list.show(BigInt(length), BigInt(pointed < 0 ? made - 1 : pointed));
  }

  return { element: list.element, goTo, render, close: () => list.close() };
}
