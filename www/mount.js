// An element's life in a page: loading, following its attributes, leaving and coming back.

import gameSheet from "../styles/game.css";
import { App } from "./app.js";
import { loadCore, refreshScript } from "./core.js";
import { h } from "./dom.js";
import { announce } from "./events.js";
import { languageFor } from "./language.js";
import { namedOptions } from "./options.js";
import { addSheet } from "./sheets.js";
import { Store } from "./storage/store.js";
import { Words } from "./words.js";

export class Mount {
  #host;
  #root;
  #styled;
  #readiness = pending();
  #loading = false;
  /** @type {Element | undefined} */
  #failure;
  /** @type {App | undefined} */
  #app;
  /** @type {import("./app.js").Keepsake | undefined} The game, while the element is out of the page. */
  #kept;
  /** @type {Map<string, string | null>} Attributes set together are applied together. */
  #changes = new Map();

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#root = host.attachShadow({ mode: "open" });
    this.#styled = addSheet(this.#root, gameSheet);
  }

  get ready() {
    return this.#readiness.promise;
  }

  /** The game, if it is running, with every attribute in force. */
  current() {
    if (this.#app && this.#changes.size > 0) {
      const given = namedOptions(this.#changes);
      this.#changes.clear();
      this.#app.options.apply(given, "attributes");
    }
    return this.#app;
  }

  enter() {
    if (this.#app || this.#loading) return;
    if (this.#kept) this.#begin(this.#kept.words);
    else this.#load();
  }

  leave() {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.#host.isConnected || !this.#app) return;
      this.#kept = this.#app.close();
      this.#app = undefined;
      this.#readiness = pending();
    });
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  change(name, before, value) {
    if (value === before && !this.#app?.options.hasStrayed(name, value)) return;
    this.#changes.set(name, value);
    queueMicrotask(() => this.current());
  }

  async #load() {
    this.#loading = true;
    if (this.#failure) this.#readiness = pending();
    this.#failure?.remove();
    this.#failure = undefined;
    const given = this.#attributes();
    const lang = languageFor(this.#host, given.lang, new Store(given["storage-key"]).peek("settings")?.lang);
    const wording = Words.load(lang).catch(() => new Words());
    const styled = this.#styled?.catch(() => Promise.reject("failed.missing"));
    const cause = await Promise.all([loadCore(), styled]).then(() => "", String);
    const words = await wording;
    this.#loading = false;
    if (cause) this.#fail(words, cause);
    else if (this.#host.isConnected) this.#begin(words);
  }

  /** @param {Words} words */
  #begin(words) {
    const kept = this.#kept;
    if (!kept) this.#changes.clear();
    this.#kept = undefined;
    this.#app = new App(this.#host, this.#root, words);
    this.#app.open(this.#attributes(), kept);
    this.current()?.settled().then(this.#readiness.resolve);
  }

  /**
   * @param {Words} words
   * @param {string} cause
   */
  #fail(words, cause) {
    const message = words.t(cause);
    if (cause === "failed.missing") refreshScript();
    this.#failure = h("p", { class: "failure", role: "alert", lang: words.lang, part: "status" }, message);
    this.#root.append(this.#failure);
    this.#readiness.reject(new Error(message));
    announce(this.#host, "error", { state: null, message });
  }

  #attributes() {
    return namedOptions([...this.#host.attributes].map(({ name, value }) => [name, value]));
  }
}

function pending() {
  const ends = { resolve: () => {}, reject: (/** @type {Error} */ _) => {} };
  /** @type {Promise<void>} */
  const promise = new Promise((resolve, reject) => Object.assign(ends, { resolve, reject }));
  // The failure is on show, so a host that never asks should not get an unhandled rejection as well.
  promise.catch(() => {});
  return { promise, ...ends };
}
