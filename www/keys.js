// The keyboard. An embedded game hears it only while it has the focus.

/** @import { App } from "./app.js" */

/** @type {Record<string, number>} */
const CLICKER = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/** @param {App} app */
export function listenForKeys(app) {
  app.listen(app.page ? document : app.host, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const target = /** @type {Element} */ (event.composedPath()[0]);
    if (event.defaultPrevented || event.isComposing || event.altKey || app.root.querySelector("dialog[open]")) return;
    if (target.matches?.("textarea, input:not([type=range], [type=checkbox], [type=radio])")) return;
    const action = event.ctrlKey || event.metaKey ? shortcut(app, event) : plainKey(app, event, target);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
function shortcut(app, { key, code, shiftKey, ctrlKey }) {
  // A layout without Latin letters has its shortcuts where the English one does.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (!app.offers("history")) return undefined;
  if (letter === "z") return () => app.run(shiftKey ? "redo" : "undo");
  return letter === "y" && ctrlKey ? () => app.run("redo") : undefined;
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 * @param {Element} target
 */
function plainKey(app, { key, code }, target) {
  // Before the digits: some layouts have the question mark on one of their keys.
  if (key === "?") return () => app.loader.launch(import("./dialogs/keys.js"), ({ showKeys }) => showKeys(app));
  const peg = Number(/^(?:Digit|Numpad)([1-4])$/.exec(code)?.[1] ?? (code ? 0 : key));
  if (peg >= 1 && peg <= app.state.pegs && app.snapshot.allowsHand) return () => app.frame.board.tap(peg - 1);
  if (key === "Escape" && app.state.selected) return () => app.frame.board.putBack();
  if (key === "Escape" && app.frame.presenter.isOn) return () => app.frame.presenter.toggle();
  const way = CLICKER[key];
  // A slider's own Page Down goes backwards, which is no way for a clicker to behave.
  const isTaken = target.matches?.(key.startsWith("Page") ? "select" : "select, [type=range], [type=radio]");
  if (!way || app.frame.theme !== "projector" || isTaken) return undefined;
  return () => click(app, way);
}

/**
 * A presenter's clicker.
 * @param {App} app
 * @param {number} way
 */
function click(app, way) {
  const { moves } = app.state;
  const replays = app.offers("history") || app.offers("timeline") || app.offers("step");
  if (way < 0) return moves > 0 && replays && app.run("undo");
  if (moves < app.snapshot.recorded) return replays && app.run("redo");
  return app.settings.showMinimum && app.offers("step") && app.run("step");
}
