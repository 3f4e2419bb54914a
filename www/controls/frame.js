// Everything in the element, and how it is arranged in the room that the host gives.

import { Board } from "../board/board.js";
import { button, changeDetector, h, set, write } from "../dom.js";
import { Counters } from "./counters.js";
import { Disks, MOST_DISKS } from "./disks.js";
import { Header } from "./header.js";
import { Notes } from "./notes.js";
import { Presenter } from "./presenter.js";
import { Status } from "./status.js";
import { Timeline } from "./timeline.js";
import { Toolbar } from "./toolbar.js";

/** @import { App } from "../app.js" */

export class Frame {
  #darkness = matchMedia("(prefers-color-scheme: dark)");
  #contentsChanged = changeDetector();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.presenter = new Presenter(app);
    this.header = new Header(app);
    this.notes = new Notes(app);
    this.board = new Board(app);
    this.status = new Status(app);
    this.toolbar = new Toolbar(app);
    this.back = button([], () => app.run("resume"), { class: "back primary" });
    this.oneMore = button([], () => app.run("resize", app.state.disks + 1), { class: "one-more primary" });
    const [disks, counters, timeline] = [new Disks(app), new Counters(app), new Timeline(app)];
    this.parts = [disks, counters, this.board, this.status, timeline, this.toolbar];
    this.game = h("div", { class: "game card" }, disks.element, this.back, counters.element, this.notes.element);
    this.game.append(this.board.element, this.status.element, this.oneMore, timeline.element, this.toolbar.element);
    this.stage = h("div", { class: "stage" }, this.game);
    // Its size is the room on offer, which the frame's own is not once it grows to hold a lesson.
    this.gauge = h("div", { class: "gauge" });
    this.element = h(
      "div",
      { class: "frame", role: "group", tabindex: -1 },
      this.gauge,
      this.header.element,
      this.stage,
    );

    const resizes = new ResizeObserver(() => this.#fit());
    resizes.observe(this.gauge);
    app.onClose(() => resizes.disconnect());
    app.listen(this.#darkness, "change", () => app.render());
  }

  /** The theme on show, which is never `auto`. */
  get theme() {
    const theme = this.presenter.isOn ? "projector" : this.app.settings.theme;
    if (theme !== "auto") return theme;
    return this.#darkness.matches ? "dark" : "light";
  }

  get isFigure() {
    const { settings, snapshot } = this.app;
    return settings.readonly && snapshot.controls.every((control) => settings.autoplay && control === "solve");
  }

  /** The buttons for which only the menu has room. */
  stowed() {
    return [...this.toolbar.extras, ...this.header.actions].filter((action) => action.inMenu && action.isOffered);
  }

  /** @param {boolean} [fromAnywhere] also from a control of the game's own, so that a number being typed is taken */
  keepFocus(fromAnywhere) {
    const focused = this.app.root.activeElement;
    if ((fromAnywhere && focused !== this.element) || !focused || focused.closest("[hidden]"))
      this.element.focus({ preventScroll: true });
  }

  render() {
    const { app, theme, isFigure } = this;
    const { state, snapshot, settings, words } = app;
    const spoilers = settings.showMinimum && settings.help;
    const { isOn } = this.presenter;
    const isNew = this.#contentsChanged(words.lang, theme, snapshot.controls, settings.view, isOn, isFigure, spoilers);
    if (isNew) {
      set(this.element, {
        lang: words.lang,
        "aria-label": app.t("title"),
        "data-theme": theme,
        "data-site": app.page?.isSite,
        "data-page": Boolean(app.page),
        "data-presenting": isOn,
        "data-figure": isFigure,
      });
      write(this.oneMore, app.t("oneMore"));
      write(this.back, app.t("back"));
      app.page?.follow({ lang: words.lang, theme, title: app.t("title"), spoilers });
      this.header.render();
    }
    for (const part of this.parts) part.render();
    const invites = snapshot.outcome === "won" && !snapshot.demo && !state.selected && state.disks < MOST_DISKS;
    set(this.oneMore, { hidden: !invites || !app.offers("disks") });
    set(this.back, { hidden: !snapshot.demo || isFigure });
    if (isNew) this.#fit();
  }

  #fit() {
    const { clientWidth: width, clientHeight: height } = this.gauge;
    if (width === 0) return;
    const hasLesson = this.app.settings.view !== "none";
    const roomy = Math.max(16, Math.min(width / 96, height / 54));
    const em = this.theme === "projector" ? Math.max(16, Math.min(width / 48, height / 36)) : roomy;
    this.element.style.setProperty("font-size", `${em}px`);
    const short = height < 27 * em;
    const below = hasLesson && (width < (short ? 33 : 38) * em || width < height);
    set(this.element, { "data-lesson": hasLesson && (below ? "below" : "beside") });
    const sideways =
      short &&
      this.game.clientWidth > 30 * em &&
      ["history", "step"].every((control) => this.app.offers(control)) &&
      !below;
    set(this.element, {
      "data-narrow": this.game.clientWidth < 30 * em,
      "data-short": short,
      "data-whiteboard": this.theme === "projector" && !short && width >= 44 * em,
      "data-sideways": sideways,
    });
    const rows = sideways ? ["grid", "words"] : ["full", "row", "plain", ...(below || short ? [] : ["grid", "words"])];
    this.toolbar.fit([...rows, "icons"]);
    this.header.fit();
  }
}
