// The number of disks: − and +, or typed.

import { button, changeDetector, h, set, write } from "../dom.js";
import { icon } from "../icons.js";

/** @import { App } from "../app.js" */

export const MOST_DISKS = 64;

export class Disks {
  #changed = changeDetector();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.fewer = button(icon("fewer"), () => this.#nudge(-1));
    this.more = button(icon("more"), () => this.#nudge(1));
    /** @type {HTMLInputElement} */
    this.field = h("input", {
      id: "disks",
      role: "spinbutton",
      inputmode: "numeric",
      autocomplete: "off",
      "aria-valuemin": 1,
      "aria-valuemax": MOST_DISKS,
      onfocus: () => this.field.select(),
      onchange: () => this.#commit(),
      onkeydown: (event) => this.#press(event),
    });
    this.label = h("label", { for: "disks" });
    this.element = h("div", { class: "disks" }, this.label, this.fewer, this.field, this.more);
  }

  render() {
    const { app } = this;
    const { disks, mode } = app.state;
    set(this.element, { hidden: !app.offers("disks") || mode === "demo" });
    if (!this.#changed(disks, app.words.lang)) return;
    write(this.label, app.t("disks"));
    set(this.fewer, { "aria-label": app.t("fewer"), "aria-disabled": disks === 1 });
    set(this.more, { "aria-label": app.t("more"), "aria-disabled": disks === MOST_DISKS });
    set(this.field, { "aria-valuenow": disks }).value = String(disks);
  }

  /** @param {number} by */
  #nudge(by) {
    this.app.run("resize", this.app.state.disks + by);
  }

  #commit() {
    const { app } = this;
    if (app.signal.aborted) return false;
    const disks = Number(app.core.count(this.field.value));
    const fits = disks >= 1 && disks <= MOST_DISKS;
    if (!fits) app.frame.status.say(app.t("disks.range"));
    else if (disks !== app.state.disks) app.run("resize", disks);
    this.field.value = String(app.state.disks);
    return fits;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // The next digits are meant for the pegs.
    if (event.key === "Enter" && this.#commit()) return this.app.frame.keepFocus(true);
    if (event.key === "Escape") this.field.value = String(this.app.state.disks);
    else if (event.key === "ArrowUp" || event.key === "ArrowDown") this.#nudge(event.key === "ArrowUp" ? 1 : -1);
    else if (event.key !== "Enter") return;
    event.preventDefault();
    this.field.select();
  }
}
