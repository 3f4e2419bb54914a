// Keeps the canvas sharp and in the host's colours, and paints only while something on screen changes.

import { changeDetector, h, set } from "../dom.js";
import { Swatches } from "./swatches.js";

/** @import { App } from "../app.js" */

/** iOS refuses a canvas of more pixels. */
const MOST_PIXELS = 4096 * 4096;

export class Canvas {
  element = h("canvas", { "aria-hidden": true });
  width = 0;
  #context = this.element.getContext("2d");
  #scale = 1;
  #frame = 0;
  /** @type {boolean | undefined} Unknown until the observer has spoken. */
  #inView;
  #autoplayed = false;
  #lookChanged = changeDetector();
  #sizeChanged = changeDetector();
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  #hasKeys = matchMedia("(any-pointer: fine)");

  /**
   * @param {App} app
   * @param {HTMLElement} box
   * @param {() => void} afterLayout
   */
  constructor(app, box, afterLayout) {
    this.app = app;
    this.box = box;
    this.afterLayout = afterLayout;
    this.swatches = new Swatches(() => app.signal.aborted || this.#dress());
    box.prepend(this.element, this.swatches.element);

    const resizes = new ResizeObserver(() => this.measure());
    resizes.observe(box);
    resizes.observe(this.swatches.element);
    const sightings = new IntersectionObserver((entries) => {
      if (app.signal.aborted) return;
      this.#inView = entries[entries.length - 1].isIntersecting;
      this.render();
    });
    sightings.observe(box);
    app.onClose(() => {
      resizes.disconnect();
      sightings.disconnect();
      cancelAnimationFrame(this.#frame);
      this.element.width = 0;
    });
    app.listen(this.element, "contextrestored", () => this.#dress());
    // Safari empties the canvases of a tab in the background without a word.
    app.listen(document, "visibilitychange", () => document.hidden || this.#dress());
    app.listen(this.#stillness, "change", () => this.#dress());
    this.#watchPixelRatio();
  }

  render() {
    const { app } = this;
    if (this.#lookChanged(app.frame.theme, app.words.lang, app.settings.readonly)) this.#dress();
    const wanted = app.settings.autoplay && app.settings.help && !this.#stillness.matches;
    if (wanted && this.#inView && !this.#autoplayed) queueMicrotask(() => app.signal.aborted || app.run("solve"));
    this.#autoplayed = wanted && (this.#autoplayed || this.#inView === true);
    this.wake();
  }

  measure() {
    const { clientWidth: width, clientHeight: height } = this.box;
    if (width === 0 || height === 0) return;
    this.#scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    if (this.#sizeChanged(width, height, this.#scale)) {
      this.width = width;
      for (const [side, length] of Object.entries({ width, height })) {
        const pixels = Math.round(length * this.#scale);
        set(this.element, { [side]: pixels });
        // Stretched to the box by a fraction of a pixel, it would be blurred, and slow to put on screen.
        this.element.style.setProperty(side, `${pixels / this.#scale}px`);
      }
      this.app.core.resize(width, height);
    }
    this.#dress();
    // Resizing has emptied the canvas, and the next frame would be too late.
    this.#paint(performance.now());
  }

  wake() {
    if (this.#inView === false && !this.app.state.playing) return;
    this.#frame ||= requestAnimationFrame(() => {
      const now = performance.now();
      // Off screen Solve goes on unseen, so that a host still hears of its end.
      const moved = this.app.state.playing && this.app.core.tick(now);
      // Before the page is touched, or setting the canvas's font would make the browser work out its styles again.
      const isMoving = this.#paint(now);
      this.#frame = 0;
      if (moved) this.app.update();
      else if (isMoving || this.app.state.playing) this.wake();
    });
  }

  /**
   * @param {number} now
   * @returns {boolean} whether anything is still in motion
   */
  #paint(now) {
    if (this.#inView === false || !this.#context || this.width === 0) return false;
    return this.app.core.paint(this.#context, this.#scale, now);
  }

  #dress() {
    const { core, frame, settings, words } = this.app;
    const { colours, font } = this.swatches.read();
    const keys = this.#hasKeys.matches && !settings.readonly;
    core.dress(colours, font, words.t("goal"), frame.theme === "projector", keys, !this.#stillness.matches);
    this.afterLayout();
    this.wake();
  }

  #watchPixelRatio() {
    const watch = () => {
      this.measure();
      this.#watchPixelRatio();
    };
    const ratio = matchMedia(`(-webkit-device-pixel-ratio: ${devicePixelRatio})`);
    ratio.addEventListener("change", watch, { once: true, signal: this.app.signal });
  }
}
