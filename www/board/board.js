// The board: a canvas for the eye, under one real button for each peg.

import { changeDetector, h, set } from "../dom.js";
import { describePeg } from "../sentences.js";
import { PEGS } from "../snapshot.js";
import { Canvas } from "./canvas.js";
import { listenForPointers } from "./pointers.js";

/** @import { App } from "../app.js" */

export class Board {
  #pegsChanged = changeDetector();
  #stacksChanged = changeDetector();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.grips = PEGS.map(() => h("span", { class: "grip" }));
    this.pegs = this.grips.map((grip) => h("button", { type: "button", class: "peg", part: "peg" }, grip));
    this.columns = h("div", { class: "columns" });
    this.element = h("div", { class: "board", part: "board" }, this.columns);
    this.canvas = new Canvas(app, this.element, () => this.#placeGrips());
    listenForPointers(app, this);
  }

  /** @param {number} peg */
  tap(peg) {
    this.app.core.tap(peg, performance.now());
    this.app.update();
  }

  putBack() {
    this.app.core.putBack(performance.now());
    this.app.update();
  }

  measure() {
    this.canvas.measure();
  }

  render() {
    const { state, words, snapshot, frame } = this.app;
    this.canvas.render();
    const { position, goal, pegs, selected, playing } = state;
    if (this.#stacksChanged(position, goal, pegs, state.rules, selected)) this.#placeGrips();
    // A screen reader would speak a focused peg's every change during Solve.
    const held = playing || position;
    if (!this.#pegsChanged(held, goal, pegs, selected, words.lang, snapshot.allowsHand, frame.isFigure)) return;
    const labels = PEGS.slice(0, state.pegs).map((peg) => describePeg(peg, state, words));
    this.pegs.forEach((peg, index) => {
      // Removing and adding only what changes leaves the focus where it is.
      if (index >= state.pegs) peg.remove();
      else if (!peg.parentNode) this.columns.append(peg);
      const pressed = String(state.selected === PEGS[index]);
      set(peg, { "aria-label": labels[index], "aria-pressed": pressed, "aria-disabled": !snapshot.allowsHand });
    });
    set(this.columns, { hidden: frame.isFigure });
    set(this.element, {
      role: frame.isFigure ? "img" : "group",
      "aria-label": frame.isFigure ? labels.join(" ") : words.t("board"),
    });
  }

  /** A finger drags where a grip is, and scrolls the page everywhere else. */
  #placeGrips() {
    for (let peg = 0; peg < this.app.state.pegs; peg += 1) {
      const { style } = this.grips[peg];
      const box = this.app.core.grip(peg);
      style.top = `${box[1] | 0}px`;
      style.width = `${box[2] | 0}px`;
      style.height = `${box[3] | 0}px`;
    }
  }
}
