// Moves: the list so far, each judged by whether it got closer to the goal.

import { button, changeDetector, fill, h, set, write } from "../dom.js";
import { copyMoves, readMoves, saveMoves } from "../export/moves.js";
import { LongList } from "./list.js";

/** @type {import("./panel.js").ViewMaker} */
export function movesView(app) {
  const { help } = app.settings;
  const list = new LongList(app.t("view.moves"), writeRows, (index) => app.run("seek", index + 1n));
  const message = h("p", { role: "status", class: "aside" });
  const say = (/** @type {string} */ sentence) => write(message, sentence);
  const empty = h("p", { class: "misfit" }, app.t("moves.none"));
  const slip = button(app.t("moves.slip"), () => app.run("seek", JSON.parse(app.core.firstSlip())));
  const copy = button(app.t("copy"), () => copyMoves(app, copy, say));
  const save = button(app.t("moves.csv"), () => saveMoves(app, say));
  const changed = changeDetector();

  /**
   * @param {HTMLElement[]} rows
   * @param {bigint} first
   */
  function writeRows(rows, first) {
    if (app.signal.aborted) return;
    readMoves(app, first, rows.length).forEach(([disk, from, to, mark], index) => {
      const row = rows[index];
      if (!row.firstChild) fill(row, h("span", { class: "aside" }), " ", h("b"), " ", h("span", { class: "mark" }));
      write(row.children[0], app.words.number(first + BigInt(index + 1)));
      write(row.children[1], app.t("moves.row", { disk, from, to }));
      write(set(row.children[2], { "data-mark": mark }), mark ? app.t(`mark.${mark}`) : "");
    });
  }

  function render() {
    const { state, snapshot } = app;
    if (
      !changed(
        snapshot.recorded,
        state.moves,
        state.start,
        state.goal,
        state.position,
        state.rules,
        state.pegs,
        snapshot.notice.kind,
      )
    )
      return;
    const isEmpty = snapshot.recorded === 0n;
    set(empty, { hidden: !isEmpty });
    set(list.element, { hidden: isEmpty, "data-long": snapshot.recorded > 1e9 });
    for (const action of [copy, save]) set(action, { "aria-disabled": isEmpty });
    if (help && !state.playing) set(slip, { "aria-disabled": app.core.firstSlip() === "null" });
    say(help && !state.remainingExact ? app.t("moves.unjudged") : "");
    list.show(snapshot.recorded, state.moves - 1n);
  }

  const notice = h("p", {}, app.t(help ? "moves.notice" : "moves.plain"));
  const element = h(
    "div",
    { class: "view filling" },
    notice,
    empty,
    list.element,
    message,
    h("div", { class: "row" }, help && slip, copy, save),
  );
  return { element, render, close: () => list.close() };
}
