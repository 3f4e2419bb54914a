// A rule beyond the usual, for as long as it is in force.

import { h, set, write } from "../../ui/dom.js";

export class Label {
  element = h("p", { class: "label" });

  /** @param {import("../handle.js").PlayHandle} game */
  constructor(game) {
    this.game = game;
  }

  render() {
    const { rules } = this.game.state;
    write(set(this.element, { hidden: rules === "classic" }), rules === "classic" ? "" : this.game.t(`rule.${rules}`));
  }
}
