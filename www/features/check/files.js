// The table of a class's files.

import { changeDetector, h, write } from "../../ui/dom.js";
import { ResultsTable } from "../../ui/results-table.js";
import { troubleSentence } from "./effort.js";
import { sentences, summary } from "./judge.js";

/** @import { Handle } from "../../play/handle.js" */
/** @import { Column } from "../../ui/results-table.js" */
/** @import { Row } from "./batch.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Handle} game
 * @param {Session} session
 */
export function filesTable(game, session) {
  const { batch, effort, job } = session;
  /** @type {ResultsTable<Row>} */
  const table = new ResultsTable(game, game.t("python.way.files"));
  const count = h("p", { role: "status" });
  const changed = changeDetector();

  /** @param {Row} row */
  function outcome({ findings, program, isTooLong }) {
    if (findings) return summary(game, findings, program);
    return { isRight: false, isRead: false, label: game.t(isTooLong ? "python.is.error" : "python.is.waiting") };
  }

  /** @param {Row} row */
  function details({ findings, program, isTooLong }) {
    if (!findings) return isTooLong ? troubleSentence(game, "long") : "";
    return [...sentences(game, findings, findings.run, program), program?.failure?.detail ?? ""].join(" ").trim();
  }

  /** @param {Row} row */
  async function open({ file, source, program }) {
    if (!program || source === undefined) await session.take([file]);
    else {
      session.offer(source, file.name);
      await session.watch(program);
    }
    game.screen.keepFocus();
  }

  /** @type {(row: Row) => string | number} */
  const moves = (row) => (row.findings && outcome(row).isRead ? row.findings.runs[row.findings.run].moves : "");
  /** @type {Column<Row>[]} */
  const columns = [
    { title: game.t("python.files.file"), value: (row) => row.file.name, action: (row) => () => open(row) },
    {
      title: game.t("python.files.verdict"),
      value: (row) => outcome(row).label,
      show(row) {
        const { isRight, label } = outcome(row);
        const isJudged = row.findings || row.isTooLong;
        return h("span", { class: isRight ? "finding" : isJudged ? "warning" : "aside", title: details(row) }, label);
      },
    },
    {
      title: game.t("python.files.moves"),
      value: moves,
      saved: [
        [game.t("python.files.moves"), moves],
        [game.t("python.files.details"), details],
      ],
    },
  ];

  function render() {
    if (!effort.doing && !effort.trouble && batch.isStale(job.expected)) queueMicrotask(() => session.judgeFiles());
    if (!changed(batch.revision)) return;
    const right = batch.rows.filter((row) => outcome(row).isRight).length;
    write(count, game.t("python.files.count", { right, files: batch.rows.length }));
    table.show(columns, batch.rows);
  }

  return {
    element: h("div", { class: "files" }, count, table.element),
    render,
    save: () => table.save("hanoi-check.csv"),
  };
}
