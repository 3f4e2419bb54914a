// A labelled button that one word of the `controls` option offers.

import { button, fill, h, set } from "../dom.js";
import { icon } from "../icons.js";

/** @import { App } from "../app.js" */
/** @import { IconName } from "../icons.js" */

export class Action {
  /** There is no room for it, so the menu has it. */
  inMenu = false;
  #shown = "";

  /**
   * @param {App} app
   * @param {string} name the locale key of its label
   * @param {string} control
   * @param {() => unknown} run
   * @param {IconName} [picture]
   */
  constructor(app, name, control, run, picture) {
    this.app = app;
    this.name = name;
    this.control = control;
    this.run = run;
    this.picture = picture;
    this.element = button([], run, { "data-name": name });
  }

  get isOffered() {
    return this.app.offers(this.control);
  }

  render() {
    const label = this.app.t(this.name);
    set(this.element, { hidden: !this.isOffered || this.inMenu });
    if (label === this.#shown) return;
    this.#shown = label;
    fill(this.element, this.picture && icon(this.picture), h("span", {}, label));
  }

  /** @param {boolean} enabled */
  enable(enabled) {
    set(this.element, { "aria-disabled": !enabled });
  }

  /** @param {boolean} inMenu */
  stow(inMenu) {
    this.inMenu = inMenu;
    this.render();
  }
}

/** @param {Element} element */
export const overflows = (element) => element.scrollWidth > element.clientWidth + 1;
