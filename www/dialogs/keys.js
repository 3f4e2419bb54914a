import { h } from "../dom.js";
import { openDialog } from "./dialog.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function showKeys(app) {
  const command = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";
  /** @type {[string, string[]][]} */
  const keys = [
    ["keys.pegs", ["1", "2", "3", "4"].slice(0, app.state.pegs)],
    ["keys.putBack", ["Esc"]],
    ["undo", [`${command}+Z`]],
    ["redo", [`Shift+${command}+Z`, "Ctrl+Y"]],
    ["keys.on", ["Page Down", "→"]],
    ["keys.back", ["Page Up", "←"]],
    ["keys.list", ["?"]],
  ];
  const rows = keys.map(([meaning, names]) =>
    h("tr", {}, h("th", { scope: "row" }, ...names.map((name) => h("kbd", {}, name))), h("td", {}, app.t(meaning))),
  );
  openDialog(app, "keys", h("table", {}, ...rows));
}
