// The row that leads to everything beyond play.

import { button, h, set } from "../dom.js";
import { icon } from "../icons.js";
import { LANGUAGES } from "../words.js";
import { Action, overflows } from "./action.js";

/** @import { App } from "../app.js" */

export class Header {
  #lastView = "moves";

  /** @param {App} app */
  constructor(app) {
    const { loader } = app;
    const toggleLessons = () => app.options.choose({ view: app.settings.view === "none" ? this.#lastView : "none" });
    const puzzles = () => loader.launch(import("../puzzles/dialog.js"), ({ showPuzzles }) => showPuzzles(app));
    const share = () => loader.launch(import("../share/dialog.js"), ({ showShare }) => showShare(app));
    /** @type {[string, string][]} */
    const languages = Object.entries(LANGUAGES).map(([lang, { name }]) => [lang, name]);
    const menu = () => loader.launch(import("../dialogs/menu.js"), ({ showMenu }) => showMenu(app, languages));
    this.app = app;
    this.learn = new Action(app, "learn", "learn", toggleLessons);
    this.present = new Action(app, "present", "present", () => app.frame.presenter.toggle(), "present");
    this.share = new Action(app, "share", "share", share);
    this.actions = [this.learn, new Action(app, "puzzles", "puzzles", puzzles), this.share, this.present];
    this.menu = button(icon("menu"), menu, { "aria-haspopup": "dialog" });
    const buttons = this.actions.map((action) => action.element);
    this.element = h("div", { class: "header" }, h("slot", { name: "title" }), ...buttons, this.menu);
  }

  render() {
    const { app } = this;
    const { view } = app.settings;
    if (view !== "none") this.#lastView = view;
    this.present.name = app.frame.presenter.isOn ? "leave" : "present";
    for (const action of this.actions) action.render();
    set(this.learn.element, { "aria-expanded": String(view !== "none") });
    const hasMenu = app.offers("settings") || app.offers("export") || app.frame.stowed().length > 0;
    set(this.menu, { hidden: !hasMenu, "aria-label": app.t("menu") });
    const hasTitle = app.page?.isSite;
    set(this.element, { hidden: !hasTitle && !hasMenu && !this.actions.some((action) => action.isOffered) });
  }

  /** Moves buttons to the menu until the row fits. The way out of full screen goes last. */
  fit() {
    const [learn, puzzles, share, present] = this.actions;
    for (const action of this.actions) action.stow(false);
    for (const action of this.app.frame.presenter.isOn ? [share, puzzles, learn] : [present, share, puzzles, learn]) {
      this.render();
      if (overflows(this.element)) action.stow(true);
    }
    this.render();
  }
}
