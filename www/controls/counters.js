// Moves made, and the minimum unless it is hidden.

import { button, changeDetector, h, set, write } from "../dom.js";

/** @import { App } from "../app.js" */

export class Counters {
  #changed = changeDetector();
  #minimum = "";

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.numbers = [h("b"), h("b")];
    this.labels = [h("span"), h("span")];
    this.reveal = button([], () => app.options.choose({ minimum: "show" }));
    this.counters = this.numbers.map((number, index) => h("div", { class: "counter" }, number, this.labels[index]));
    this.element = h("div", { class: "counters" }, ...this.counters, this.reveal);
  }

  render() {
    const { app } = this;
    const { state, settings, words } = app;
    const { minimum, minimumExact } = state;
    if (this.#changed(minimum, minimumExact, settings.showMinimum, settings.help, words.lang)) this.#renderMinimum();
    const moves = words.number(state.moves);
    write(this.numbers[0], moves);
    const letters = Math.max(moves.length, this.#minimum.length);
    set(this.element, {
      hidden: !app.offers("counters"),
      "data-size": letters > 13 ? "huge" : letters > 3 ? "long" : null,
    });
  }

  #renderMinimum() {
    const { state, settings, words } = this.app;
    this.#minimum = settings.showMinimum ? (state.minimumExact ? "" : "≤ ") + words.number(state.minimum) : "?";
    write(this.numbers[1], this.#minimum);
    write(this.labels[0], words.t("moves"));
    write(this.labels[1], words.t("minimum"));
    write(this.reveal, words.t("reveal"));
    set(this.reveal, { title: words.t("minimum"), hidden: settings.showMinimum || !settings.help });
    set(this.counters[1], { hidden: !settings.showMinimum && !settings.help, "data-secret": !settings.showMinimum });
  }
}
