// Table: the class's results against the minimum, which is predicted and revealed a row at a time.

import { entryRow, field, numberField } from "../dialogs/fields.js";
import { button, changeDetector, fill, h, set, write } from "../dom.js";
import { puzzleKey } from "../snapshot.js";
import { growthChart } from "./chart.js";
import { misfitNotice } from "./misfit.js";

/** @import { App } from "../app.js" */

const LEAST_ROWS = 6;
/** Rows to reveal before there is a pattern to look for. */
const ROWS_FOR_A_PATTERN = 3;
const STEPS = ["", "difference", "double", "formula", "chart"];

/** @param {number} disks */
const classicKey = (disks) =>
  puzzleKey({ rules: "classic", pegs: 3, start: "A".repeat(disks), goal: "C".repeat(disks) });

/** @type {import("./panel.js").ViewMaker} */
export function tableView(app, memory) {
  const { help, showMinimum } = app.settings;
  const { number } = app.words;
  /** @type {{ minimum: string, difference: string }[]} */
  const facts = JSON.parse(app.core.tableRows());
  const minimum = (/** @type {number} */ disks) => BigInt(facts[disks - 1]?.minimum ?? 0);
  const conceals = !help || memory.revealed === undefined || (memory.showMinimum && !showMinimum);
  if (conceals) Object.assign(memory, { revealed: 0, step: 0 });
  memory.showMinimum = showMinimum;

  const [head, body, pattern] = [h("thead"), h("tbody"), h("div", { "aria-live": "polite" })];
  const message = h("p", { role: "status" });
  const guess = numberField({});
  const question = field("", guess);
  const prediction = entryRow(reveal, question, button(app.t("reveal"), reveal, { class: "primary" }));
  const turn = (/** @type {number} */ by) => () => {
    memory.step += by;
    write(message, "");
    app.render();
  };
  const [earlier, later] = [button(app.t("table.back"), turn(-1)), button([], turn(1))];
  const misfit = misfitNotice(app);
  const changed = changeDetector();

  function reveal() {
    const disks = memory.revealed + 1;
    const said = app.core.count(guess.value);
    if (guess.value.trim() && said === undefined) return write(message, app.t("table.notANumber"));
    const key = said === undefined ? "table.answer" : BigInt(said) === minimum(disks) ? "table.right" : "table.wrong";
    write(message, app.t(key, { disks, moves: minimum(disks), said: BigInt(said ?? 0) }));
    guess.value = "";
    memory.revealed = disks;
    app.render();
  }

  /** @param {number} disks */
  function working(disks) {
    const step = STEPS[memory.step];
    if (step === "formula" || step === "chart") return ["2", h("sup", {}, String(disks)), " − 1"];
    if (disks === 1) return [];
    return [
      step === "double" ? `2 × ${number(minimum(disks - 1))} + 1` : `+${number(BigInt(facts[disks - 1].difference))}`,
    ];
  }

  /** @param {number} disks */
  function renderRow(disks) {
    const row = body.rows[disks - 1] ?? body.appendChild(newRow(app, disks, (sentence) => write(message, sentence)));
    const [, ours, least, worked] = row.cells;
    const isKnown = disks <= memory.revealed || memory.step >= STEPS.indexOf("formula");
    const best = bestFor(app, disks);
    const box = /** @type {HTMLInputElement} */ (set(ours, { hidden: memory.step > 0 }).firstChild);
    set(box, { "aria-invalid": isKnown && best !== undefined && best < minimum(disks) }).value = best
      ? number(best)
      : "";
    write(set(least, { hidden: !help }), isKnown ? number(minimum(disks)) : "?");
    fill(set(worked, { hidden: memory.step === 0 }), ...(isKnown && memory.step > 0 ? working(disks) : []));
    set(row, { "aria-current": disks === app.state.disks });
    return isKnown && best !== undefined && best < minimum(disks);
  }

  function render() {
    const { state, keeper } = app;
    misfit.show(puzzleKey(state) === classicKey(state.disks) ? undefined : "notClassic");
    if (!changed(keeper.results.revision, memory.revealed, memory.step, state.disks)) return;
    const solved = facts.map((_, index) => (bestFor(app, index + 1) ? index + 2 : 0));
    const count = Math.min(facts.length, Math.max(LEAST_ROWS, state.disks, memory.revealed + 1, ...solved));
    while (body.rows.length > count) body.lastChild?.remove();
    const impossible = Array.from({ length: count }, (_, index) => renderRow(index + 1)).indexOf(true);
    const step = STEPS[memory.step];
    // Once the pattern is the subject, the class's results make room for it.
    set(notice, { hidden: Boolean(step) });
    set(table, { "data-long": count > 12 });
    const columns = [
      "disks",
      !step && "table.best",
      help && "minimum",
      step && `table.${step === "chart" ? "formula" : step}`,
    ];
    fill(head, h("tr", {}, ...columns.map((key) => key && h("th", { scope: "col" }, app.t(key)))));
    write(question.children[0], app.t("table.predict", { disks: memory.revealed + 1 }));
    set(prediction, { hidden: !help || memory.revealed === facts.length || memory.step >= STEPS.indexOf("formula") });
    set(earlier, { hidden: !step });
    set(later, { hidden: !help, "aria-disabled": memory.revealed < ROWS_FOR_A_PATTERN || step === "chart" });
    write(later, app.t(step ? "table.next" : "table.pattern"));
    fill(
      pattern,
      impossible >= 0 && h("p", { class: "warning" }, app.t("table.impossible", { disks: impossible + 1 })),
      step && h("p", { class: "finding" }, app.t(`table.${step}.about`)),
      step === "chart" && growthChart(app, minimum),
    );
  }

  const notice = h("p", {}, app.t(help ? "table.notice" : "table.plain"));
  const table = h("table", { class: "results" }, head, body);
  const fresh = button(app.t("startFresh"), () => app.run("startFresh"));
  const element = h(
    "div",
    { class: "view filling" },
    h("div", { class: "scrolling" }, notice, misfit.element, pattern, prediction, message, table),
    h("div", { class: "row bar" }, earlier, later, fresh),
  );
  return { element, render };
}

/**
 * The fewer of the game's best and what was typed in.
 * @param {App} app
 * @param {number} disks
 */
function bestFor({ keeper: { results } }, disks) {
  const [played, typed] = [results.best(classicKey(disks)), results.tables.typed[disks]];
  return typed && !(played && played < BigInt(typed)) ? BigInt(typed) : played;
}

/**
 * @param {App} app
 * @param {number} disks
 * @param {(sentence: string) => void} say
 */
function newRow(app, disks, say) {
  const onchange = () => {
    if (app.signal.aborted) return;
    const moves = app.core.count(box.value);
    const isBlank = !box.value.trim();
    app.keeper.results.edit(({ typed }) => {
      if (isBlank) delete typed[disks];
      else if (moves && moves !== "0") typed[disks] = moves;
    });
    const best = bestFor(app, disks);
    if (!isBlank && (!moves || moves === "0")) say(app.t("table.notANumber"));
    else say(moves && best !== BigInt(moves) ? app.t("table.stays", { disks, moves: best }) : "");
    app.render();
  };
  const box = numberField({ "aria-label": app.t("table.bestFor", { disks }), onchange });
  return h("tr", {}, h("th", { scope: "row" }, String(disks)), h("td", {}, box), h("td"), h("td"));
}
