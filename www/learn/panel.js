// The Learn panel: one view at a time, which follows the live game.

import { button, changeDetector, fill, h, set } from "../dom.js";
import { binaryView } from "./binary.js";
import { legendView } from "./legend.js";
import { mapView } from "./map.js";
import { movesView } from "./moves.js";
import { recursionView } from "./recursion.js";
import { tableView } from "./table.js";

/** @import { App } from "../app.js" */

/**
 * A view is built afresh when the language or what may be shown changes.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {() => void} render Runs after every change, and at most once a frame during Solve. It must not change the game.
 * @property {() => void} [close] Releases timers and observers. After `app.signal` has aborted there is no core.
 * @property {string} [demo] The demonstration that ends when the player leaves this view.
 */

/** @typedef {(app: App, memory: Record<string, any>) => View} ViewMaker `memory` outlasts the view. */

/** @type {Record<string, ViewMaker>} */
const VIEWS = {
  moves: movesView,
  table: tableView,
  recursion: recursionView,
  binary: binaryView,
  map: mapView,
  legend: legendView,
  check: lateCheckView,
};
const WITHOUT_HELP = ["moves", "table", "check"];

/** @param {App} app */
export function addPanel(app) {
  const [tabs, body] = [h("div", { class: "tabs" }), h("div", { class: "lesson", tabindex: 0, role: "group" })];
  // It has the panel's width but no height, so that the tabs' answer to a resize is not another resize.
  const gauge = h("div");
  const panel = h("section", { class: "panel card", part: "panel" }, gauge, tabs, body);
  const [viewChanged, tabsChanged] = [changeDetector(), changeDetector()];
  const memories = Object.fromEntries(Object.keys(VIEWS).map((name) => [name, {}]));
  /** @type {View | undefined} */
  let view;
  let shown = "none";
  let frame = 0;
  let lastNotice = "";
  /** What Table had revealed before Start fresh, for its Undo. */
  let revealedBefore = {};

  function render() {
    const { help, showMinimum, view: name } = app.settings;
    const names = help ? Object.keys(VIEWS) : WITHOUT_HELP;
    if (tabsChanged(app.words.lang, help, app.offers("learn") || name)) {
      const tab = (/** @type {string} */ view) =>
        button(app.t(`view.${view}`), () => app.options.choose({ view }), { "data-view": view });
      fill(tabs, ...(app.offers("learn") ? names.map(tab) : [h("b", {}, app.t(`view.${name}`))]));
      balanceTabs();
    }
    for (const tab of tabs.querySelectorAll("button")) set(tab, { "aria-pressed": String(tab.dataset.view === name) });
    set(panel, { hidden: name === "none", "aria-label": app.t("learn") });
    app.frame.element.toggleAttribute("data-golden", app.snapshot.demo === "legend");
    const isTableReset = followStartFresh() && name === "table";
    if (viewChanged(name, app.words.lang, help, showMinimum) || isTableReset) open(name);
    if (!app.state.playing) return view?.render();
    // During Solve the view is drawn a frame after the move, so that the two do not share one.
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      view?.render();
    });
  }

  /** @returns {boolean} whether Table's reveals have just been cleared, or brought back */
  function followStartFresh() {
    const [before, now, table] = [lastNotice, app.snapshot.notice.kind, memories.table];
    lastNotice = now;
    if (now === "cleared" && before !== "cleared") [revealedBefore, memories.table] = [table, {}];
    if (now === "gameBack" && before === "cleared") memories.table = revealedBefore;
    return memories.table !== table;
  }

  /** Tabs that need two rows share them evenly. */
  function balanceTabs() {
    tabs.classList.remove("two-rows");
    const { firstElementChild: first } = tabs;
    tabs.classList.toggle("two-rows", tabs.clientHeight > 1.5 * (first?.clientHeight ?? 0));
  }

  /** @param {string} name */
  function open(name) {
    const borrowed = name !== shown && view?.demo;
    if (borrowed) queueMicrotask(() => !app.signal.aborted && app.snapshot.demo === borrowed && app.run("resume"));
    view?.close?.();
    view = VIEWS[name]?.(app, memories[name]);
    shown = name;
    const tab = tabs.querySelector("[aria-pressed=true]");
    if (tab instanceof HTMLElement) tabs.scrollLeft = tab.offsetLeft - tabs.offsetLeft - tabs.clientWidth / 3;
    fill(set(body, { "aria-label": view && app.t(`view.${name}`) }), view?.element).scrollTop = 0;
  }

  app.frame.stage.append(panel);
  app.followers.add(render);
  const resizes = new ResizeObserver(balanceTabs);
  resizes.observe(gauge);
  app.onClose(() => {
    resizes.disconnect();
    cancelAnimationFrame(frame);
    view?.close?.();
  });
  app.render();
}

/**
 * Check is the largest view and the least often opened, so it has a file of its own.
 * @type {ViewMaker}
 */
function lateCheckView(app, memory) {
  const element = h("div", { class: "view" });
  /** @type {View | undefined} */
  let view;
  let isOpen = true;
  app.loader.launch(import("./check.js"), ({ checkView }) => {
    if (!isOpen) return;
    view = checkView(app, memory);
    element.replaceWith(view.element);
    view.render();
  });
  const close = () => {
    isOpen = false;
    view?.close?.();
  };
  return { element, demo: "check", render: () => view?.render(), close };
}
