// The tree of calls for a small tower. Read from left to right, its nodes are the moves in order.

import { changeDetector, fill, h, set, svg } from "../dom.js";

/** @import { Call, Trace } from "./recursion.js" */

const WIDTH = 320;
const LEVEL = 30;

/** @param {import("../app.js").App} app */
export function callTree(app) {
  const picture = svg("svg", { class: "tree", role: "img", "aria-label": app.t("recursion.tree") });
  const element = h("div", {}, h("p", { class: "aside" }, app.t("recursion.tree")), picture);
  const changed = changeDetector();
  /** @type {Call[]} */
  let calls = [];
  /** @type {SVGElement[]} */
  let nodes = [];

  /** @param {number} disks */
  function build(disks) {
    // Counting the nodes would give the minimum away.
    calls = app.settings.showMinimum ? JSON.parse(app.core.callTree()) : [];
    const spacing = WIDTH / (calls.length + 1);
    const centre = (/** @type {number} */ index) => [(index + 1) * spacing, (disks - calls[index].n + 0.5) * LEVEL];
    const branches = calls.flatMap(({ n }, index) =>
      n > 1 ? [-1, 1].map((side) => `M${centre(index)}L${centre(index + side * 2 ** (n - 2))}`) : [],
    );
    nodes = calls.map(({ n }, index) => {
      const circle = svg("circle", { r: Math.min(12, spacing * 0.92) });
      return svg("g", { transform: `translate(${centre(index)})` }, circle, svg("text", { dy: "0.35em" }, String(n)));
    });
    fill(set(picture, { viewBox: `0 0 ${WIDTH} ${disks * LEVEL}` }), svg("path", { d: branches.join("") }), ...nodes);
    set(element, { hidden: calls.length === 0 });
  }

  /** @param {Trace} trace */
  function render({ stack, made }) {
    if (changed(stack[0].n)) build(stack[0].n);
    calls.forEach(({ n, ends }, index) => {
      const isRunning = stack.some((call) => call.n === n && call.ends === ends);
      set(nodes[index], { class: isRunning ? "running" : index < Number(made) && "over" });
    });
  }

  return { element, render };
}
