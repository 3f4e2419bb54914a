// What loads on first use: other languages, dialogs and lessons.

import { refreshScript } from "./core.js";
import { languageFor } from "./language.js";
import { addSheet } from "./sheets.js";
import { Words } from "./words.js";

/** @import { App } from "./app.js" */

export class Loader {
  #wantsExtras = false;
  #asked = "";
  /** @type {Promise<unknown> | undefined} */
  #words;
  /** @type {Promise<unknown> | undefined} */
  #styles;
  /** @type {Promise<unknown> | undefined} */
  #lessons;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** Starts to load whatever the options now ask for. */
  follow() {
    const { app } = this;
    this.#followLanguage();
    if (app.settings.view === "none" || this.#lessons) return;
    this.#lessons = this.launch(import("./learn/panel.js"), ({ addPanel }) => addPanel(app));
  }

  async settled() {
    await Promise.allSettled([this.#words, this.#lessons, this.app.options.reported]);
  }

  /**
   * @template T
   * @param {Promise<T>} part
   * @returns {Promise<T>}
   */
  async withExtras(part) {
    this.#wantsExtras = true;
    this.#followLanguage();
    this.#styles ??= import("./extra-styles.js").then(({ sheet }) => addSheet(this.app.root, sheet));
    try {
      return (await Promise.all([part, this.#words, this.#styles]))[0];
    } catch (cause) {
      this.#styles = undefined;
      throw new Error(this.app.t("failed.part"), { cause });
    }
  }

  /**
   * Uses a part once it has loaded, or tells the player that it could not be.
   * @template T
   * @param {Promise<T>} part
   * @param {(part: T) => unknown} use
   */
  launch(part, use) {
    return this.withExtras(part).then(
      (loaded) => this.app.signal.aborted || use(loaded),
      () => this.#report(),
    );
  }

  #followLanguage() {
    const { app } = this;
    const choices = [app.options.given.lang, app.keeper.settings.lang];
    const asked = [...choices, this.#wantsExtras].join();
    if (asked === this.#asked) return;
    this.#asked = asked;
    const lang = languageFor(app.host, choices[0], choices[1]);
    this.#words = undefined;
    if (lang === app.words.lang && (app.words.hasExtras || !this.#wantsExtras)) return;
    this.#words = Words.load(lang, this.#wantsExtras).then((words) => {
      if (asked !== this.#asked || app.signal.aborted) return;
      app.words = words;
      app.render();
    });
    this.#words.catch(() => this.#report());
  }

  #report() {
    refreshScript();
    this.app.frame.notes.show("loading", [this.app.t("failed.part")]);
  }
}
