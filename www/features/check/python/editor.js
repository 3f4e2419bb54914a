// The editor: prism-code-editor, which is a real text area over coloured lines.

import { createEditor } from "prism-code-editor";
import { defaultKeymap, editHistory, editorCommands } from "prism-code-editor/commands";
import "prism-code-editor/languages/python";
import "prism-code-editor/prism/languages/python";
import { LIMITS } from "../../../python/limits.js";
import { h, set } from "../../../ui/dom.js";

/** @import { Handle } from "../../../play/handle.js" */
/** @import { Moment } from "./moment.js" */

/**
 * @param {Handle} game
 * @param {string} text
 * @param {{ run(): void, leave(): void, edit(text: string): void, refuse(): void }} owner
 */
export function codeEditor(game, text, { run, leave, edit, refuse }) {
  const keys = h("span", { id: "editor-keys", hidden: true }, game.t("python.keys"));
  const element = h("div", { class: "editor", dir: "ltr" }, keys);
  const keymap = {
    ...defaultKeymap,
    "Mod+Enter": () => {
      run();
      return true;
    },
  };
  const options = { language: "python", tabSize: 4, wordWrap: true, value: text };
  const editor = createEditor(element, options, editorCommands(keymap), editHistory());
  const { textarea, container, lines } = editor;
  /** @type {Element[]} */
  let lit = [];

  set(textarea, { "aria-label": game.t("python.program"), "aria-describedby": keys.id, autocorrect: "off", onpaste });
  // Tab is taken, so Escape is the way out.
  editor.keyCommandMap.Escape = () => {
    leave();
    return true;
  };
  editor.on("update", (value) => {
    if (value === text) return;
    text = value;
    edit(value);
  });

  /** @param {ClipboardEvent} event Colouring a very long text would freeze the page. */
  function onpaste(event) {
    const kept = text.length - (textarea.selectionEnd - textarea.selectionStart);
    if (kept + (event.clipboardData?.getData("text").length ?? 0) <= LIMITS.sourceLength) return;
    event.preventDefault();
    refuse();
  }

  /** @param {string} value */
  function show(value) {
    if (value === text) return;
    text = value;
    editor.setOptions({ value });
    container.scrollTo(0, 0);
  }

  /** @param {Moment | undefined} moment */
  function light(moment) {
    for (const line of lit) set(line, { "data-lit": false });
    // The first of `lines` is not a line, so they count from 1.
    lit = (moment?.calls ?? []).map(({ line }) => lines[line]).filter(Boolean);
    for (const line of lit) set(line, { "data-lit": "waiting" });
    const line = moment?.line && lines[Math.min(moment.line, lines.length - 1)];
    if (!line) return;
    lit.push(set(line, { "data-lit": moment.isFault ? "fault" : "running" }));
    // Only the editor scrolls: the page must stay on the board.
    const top = line.offsetTop - container.scrollTop;
    if (top < 0 || top + 2 * line.offsetHeight > container.clientHeight) {
      container.scrollTop = line.offsetTop - container.clientHeight / 3;
    }
  }

  return { element, show, light };
}
