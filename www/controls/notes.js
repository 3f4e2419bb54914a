// Messages that must outlast the next move: a wrong option, a save set aside, a part that failed to load.

import { button, h } from "../dom.js";
import { icon } from "../icons.js";

/** @import { App } from "../app.js" */

export class Notes {
  element = h("div", { class: "notes", role: "alert" });
  /** @type {Map<string, Element>} */
  #shown = new Map();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /**
   * Replaces what was last said on a topic.
   * @param {string} topic
   * @param {string[]} sentences
   */
  show(topic, sentences) {
    this.#shown.get(topic)?.remove();
    if (sentences.length === 0) return;
    const dismiss = () => {
      note.remove();
      this.app.frame.keepFocus();
    };
    const close = button(icon("close"), dismiss, { "aria-label": this.app.t("close") });
    const note = h("div", { class: "note" }, h("div", {}, ...sentences.map((sentence) => h("p", {}, sentence))), close);
    this.#shown.set(topic, note);
    this.element.append(note);
  }
}
