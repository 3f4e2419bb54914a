// The one line that speaks for the game, on screen and to screen readers.

import { changeDetector, h, write } from "../dom.js";
import { statusLine } from "../sentences.js";
import { puzzleKey } from "../snapshot.js";

/** @import { App } from "../app.js" */

export class Status {
  element = h("p", { class: "status", part: "status", role: "status" });
  #news = changeDetector();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /**
   * Says something that stands until the game has news of its own.
   * @param {string} sentence
   */
  say(sentence) {
    write(this.element, sentence);
    this.element.removeAttribute("data-tone");
  }

  render() {
    const { snapshot, state, words, keeper } = this.app;
    const record = { best: keeper.results.best(puzzleKey(state)), isNewBest: keeper.isNewBest };
    const sentence = statusLine(snapshot, words, state.mode === "play" ? record : {});
    if (!this.#news(sentence, state.playing || state.position)) return;
    this.say(sentence);
    const { kind } = snapshot.notice;
    if (kind === "refused") this.element.dataset.tone = "refused";
    else if (snapshot.outcome === "won" && !snapshot.demo && !state.selected) this.element.dataset.tone = "won";
  }
}
