// Binary: move k worked out from the bits of k alone.

import { entryRow, field, numberField, select } from "../dialogs/fields.js";
import { button, changeDetector, h, set, write } from "../dom.js";
import { misfitNotice } from "./misfit.js";

/**
 * @typedef {object} Working
 * @property {string} k
 * @property {number} disk
 * @property {string} earlierMoves
 * @property {string} fromSum
 * @property {number} from
 * @property {string} toSum
 * @property {number} to
 * @property {string[]} names the board's letter for each of the formula's pegs
 * @property {boolean} upcoming
 */

/** @type {import("./panel.js").ViewMaker} */
export function binaryView(app, memory) {
  memory.firstPeg ??= 0;
  const box = numberField({ onfocus: () => box.select(), onchange: goToTyped });
  const message = h("p", { role: "status", class: "warning" });
  const [above, lowest, zeros] = [h("span", { class: "above" }), h("mark"), h("span")];
  const [which, earlier, swap] = [h("p", { class: "finding" }), h("p"), h("p")];
  const sums = ["binary.from", "binary.to"].map((key) => ({ key, formula: h("code"), result: h("b") }));
  const numbering = select(
    [0, 1].map((first) => [first, `${first}, ${first + 1}, ${first + 2}`]),
    memory.firstPeg,
    (first) => {
      memory.firstPeg = Number(first);
      render();
    },
  );
  const content = h(
    "div",
    {},
    entryRow(goToTyped, field(app.t("binary.k"), box), button(app.t("binary.go"), goToTyped)),
    message,
    h("p", { class: "bits" }, above, lowest, zeros),
    which,
    earlier,
    ...sums.map(({ key, formula, result }) =>
      h("p", { class: "sum" }, h("span", { class: "aside" }, app.t(key)), formula, result),
    ),
    swap,
    field(app.t("binary.numbering"), numbering),
  );
  const misfit = misfitNotice(app, content);
  const changed = changeDetector();

  function goToTyped() {
    if (app.signal.aborted) return;
    const k = BigInt(app.core.count(box.value) ?? 0);
    // While the minimum is hidden, the end of the range would give it away.
    const last = app.settings.showMinimum ? app.state.minimum : app.snapshot.recorded;
    const fits = k >= 1 && k <= last;
    write(message, fits ? "" : app.t(app.settings.showMinimum ? "binary.range" : "binary.hidden", { moves: last }));
    if (fits) app.run("followRoute", k);
  }

  /** @param {Working} working */
  function renderWorking({ k, disk, earlierMoves, fromSum, from, toSum, to, names, upcoming }) {
    const { disks } = app.state;
    const { firstPeg } = memory;
    const bits = BigInt(k)
      .toString(2)
      .padStart(app.settings.showMinimum ? disks : 0, "0");
    box.value = k;
    set(above.parentElement ?? above, { "data-long": bits.length > 16 });
    write(above, bits.slice(0, -disk));
    write(lowest, "1");
    write(zeros, "0".repeat(disk - 1));
    write(which, app.t(upcoming ? "binary.next" : "binary.disk", { k: BigInt(k), disk }));
    write(earlier, app.t("binary.earlier", { count: BigInt(earlierMoves), disk }));
    const plus = firstPeg ? " + 1" : "";
    const worked = [
      { formula: "(k & (k − 1))", sum: fromSum, peg: from },
      { formula: "((k | (k − 1)) + 1)", sum: toSum, peg: to },
    ];
    worked.forEach(({ formula, sum, peg }, index) => {
      write(sums[index].formula, `${formula} mod 3${plus}\n= ${sum} mod 3${plus} = ${peg + firstPeg}`);
      write(sums[index].result, app.t("binary.peg", { number: peg + firstPeg, peg: names[peg] }));
    });
    const pegs = { first: firstPeg, middle: firstPeg + 1, last: firstPeg + 2, a: names[0], b: names[1], c: names[2] };
    write(swap, app.t(disks % 2 === 0 ? "binary.even" : "binary.odd", pegs));
  }

  function render() {
    const { start, goal, position, rules, pegs } = app.state;
    if (!changed(start, goal, position, rules, pegs, memory.firstPeg)) return;
    const { Ok, Err } = JSON.parse(app.core.binary());
    misfit.show(Err);
    write(message, "");
    if (Ok) renderWorking(Ok);
  }

  return { element: h("div", { class: "view" }, h("p", {}, app.t("binary.notice")), misfit.element, content), render };
}
