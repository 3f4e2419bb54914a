// Moves made, and the minimum unless it is hidden.

import { button, h, set, write } from "../dom.js";

/** @import { App } from "../app.js" */

export class Counters {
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
    const bound = state.minimumExact ? "" : "≤ ";
    const texts = [words.number(state.moves), settings.showMinimum ? bound + words.number(state.minimum) : "?"];
    texts.forEach((text, index) => {
      write(this.numbers[index], text);
      write(this.labels[index], app.t(index === 0 ? "moves" : "minimum"));
    });
    write(this.reveal, app.t("reveal"));
    set(this.reveal, { title: app.t("minimum"), hidden: settings.showMinimum || !settings.help });
    set(this.counters[1], { hidden: !settings.showMinimum && !settings.help, "data-secret": !settings.showMinimum });
    const letters = Math.max(texts[0].length, texts[1].length);
    set(this.element, {
      hidden: !app.offers("counters"),
      "data-size": letters > 13 ? "huge" : letters > 3 ? "long" : null,
    });
  }
}
