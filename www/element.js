// The public face of the game: <hanoi-tower>, its members and its life in a page.

import gameSheet from "../styles/game.css";
import { App } from "./app.js";
import { loadCore, refreshScript } from "./core.js";
import { h } from "./dom.js";
import { announce } from "./events.js";
import { pictureBlob, pictureSvg } from "./export/picture.js";
import { languageFor } from "./language.js";
import { namedOptions, OPTION_NAMES } from "./options.js";
import { addSheet } from "./sheets.js";
import { Store } from "./storage/store.js";
import { Words } from "./words.js";

/** @import { MoveResult, Options, Reason, Report, State, Step } from "./interface.js" */

const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

export class HanoiTower extends Base {
  #root = this.attachShadow({ mode: "open" });
  #styled = addSheet(this.#root, gameSheet);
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

  /** @returns {string[]} */
  static get observedAttributes() {
    return [...OPTION_NAMES, "discs"];
  }

  connectedCallback() {
    if (this.#app || this.#loading) return;
    if (this.#kept) this.#begin(this.#kept.words);
    else this.#load();
  }

  disconnectedCallback() {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected || !this.#app) return;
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
  attributeChangedCallback(name, before, value) {
    if (value === before && !this.#app?.options.hasStrayed(name, value)) return;
    this.#changes.set(name, value);
    queueMicrotask(() => this.#current());
  }

  /** @returns {Promise<void>} Resolves once the game is playable, and rejects if it cannot load. */
  get ready() {
    return this.#readiness.promise;
  }

  /** @returns {State | null} `null` before `ready`. */
  get state() {
    return this.#current()?.state ?? null;
  }

  /**
   * Applies several options at once. A wrong value rejects, and changes nothing.
   * @param {Options} options
   * @returns {Promise<void>}
   */
  async configure(options) {
    const app = this.#current() ?? (await this.#whenReady());
    if (typeof options !== "object" || !options) throw new TypeError(app.t("host.options"));
    const faults = await app.options.apply(namedOptions(Object.entries(options)), "script");
    if (faults) throw new RangeError(faults);
    await app.settled();
  }

  /**
   * @param {string} from a peg's letter
   * @param {string} to a peg's letter
   * @returns {MoveResult}
   */
  move(from, to) {
    const app = this.#current();
    const reason = /** @type {Reason | undefined} */ (app ? app.play(String(from), String(to), false) : "not-ready");
    return reason ? { ok: false, reason } : { ok: true };
  }

  /** @returns {Step | null} A best next move, which is shown but not made; `null` when solved. */
  hint() {
    const { state, notice } = this.#run("hint");
    return state.solved ? null : { disk: notice.disk, from: notice.from, to: notice.to };
  }

  step() {
    this.#run("step");
  }

  solve() {
    this.#run("solve");
  }

  pause() {
    this.#run("pause");
  }

  undo() {
    this.#run("undo");
  }

  redo() {
    this.#run("redo");
  }

  restart() {
    this.#run("restart");
  }

  watch() {
    this.#run("watch");
  }

  /** Leaves a demonstration, and gets the player's game back. */
  resume() {
    this.#run("resume");
  }

  /**
   * Goes to a move of the timeline: the recorded moves, then the shortest route on from the last of them.
   * @param {number | bigint | string} move
   */
  seek(move) {
    const app = this.#playable();
    // Large numbers would otherwise be written with an exponent.
    const count = app.core.count(String(Number.isInteger(move) ? BigInt(move) : move));
    if (count === undefined) throw new RangeError(app.t("host.seek", { value: String(move) }));
    this.#run("seek", count);
  }

  /** @returns {string} The player's game with its history, as versioned JSON. */
  save() {
    return this.#playable().core.save(false);
  }

  /**
   * Opens what `save` gave. On bad text it throws, and keeps the current game.
   * @param {string} text
   */
  load(text) {
    const fault = this.#playable().load(String(text), "script");
    if (fault) throw new Error(fault);
  }

  /** @returns {Promise<Blob>} */
  async toPNG() {
    return pictureBlob(this.#current() ?? (await this.#whenReady()));
  }

  /** @returns {Promise<string>} */
  async toSVG() {
    return pictureSvg(this.#current() ?? (await this.#whenReady()));
  }

  /**
   * Reports on a program's list of moves, and leaves the board alone.
   * @param {string} text
   * @param {{ disks?: number | string, goal?: string }} [settings]
   * @returns {Promise<Report>}
   */
  async check(text, settings = {}) {
    const app = await this.#whenReady();
    const { checkText } = await app.withExtras(import("./check/run.js"));
    return checkText(app, text, settings);
  }

  async #load() {
    this.#loading = true;
    if (this.#failure) this.#readiness = pending();
    this.#failure = void this.#failure?.remove();
    const given = this.#attributes();
    const lang = languageFor(this, given.lang, new Store(given["storage-key"]).peek("settings")?.lang);
    const words = Words.load(lang).catch(() => new Words());
    try {
      await Promise.all([loadCore(), words, this.#styled?.catch(() => Promise.reject("failed.missing"))]);
    } catch (cause) {
      return this.#fail(await words, String(cause));
    }
    const loaded = await words;
    this.#loading = false;
    if (this.isConnected) this.#begin(loaded);
  }

  /** @param {Words} words */
  #begin(words) {
    const kept = this.#kept;
    if (!kept) this.#changes.clear();
    this.#kept = undefined;
    this.#app = new App(this, this.#root, words);
    this.#app.open(this.#attributes(), kept);
    this.#current()?.settled().then(this.#readiness.resolve);
  }

  /**
   * @param {Words} words
   * @param {string} cause
   */
  #fail(words, cause) {
    const message = words.t(cause);
    if (cause === "failed.missing") refreshScript();
    this.#loading = false;
    this.#failure = h("p", { class: "failure", role: "alert", lang: words.lang, part: "status" }, message);
    this.#root.append(this.#failure);
    this.#readiness.reject(new Error(message));
    announce(this, "error", { state: null, message });
  }

  #attributes() {
    return namedOptions([...this.attributes].map(({ name, value }) => [name, value]));
  }

  /** The game, with every attribute in force. */
  #current() {
    if (this.#app && this.#changes.size > 0) {
      const given = namedOptions(this.#changes);
      this.#changes.clear();
      this.#app.options.apply(given, "attributes");
    }
    return this.#app;
  }

  #playable() {
    const app = this.#current();
    if (!app) throw new Error(new Words().t("host.notReady"));
    return app;
  }

  async #whenReady() {
    await this.ready;
    return this.#playable();
  }

  /**
   * @param {string} command
   * @param {string} [number]
   */
  #run(command, number) {
    return this.#playable().run(command, number, false);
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
