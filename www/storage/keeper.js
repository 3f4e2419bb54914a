// Keeps the game, the results and the settings from one visit to the next.

import { PUZZLE_OPTIONS } from "../options.js";
import { puzzleKey } from "../snapshot.js";
import { Results } from "./results.js";
import { Store } from "./store.js";

/** @import { App } from "../app.js" */
/** @import { Given } from "../options.js" */
/** @import { Snapshot } from "../snapshot.js" */
/** @import { Tables } from "./results.js" */

const QUIET_MS = 200;

export class Keeper {
  store = new Store(null);
  results = new Results(this.store);
  /** @type {{ lang?: string, theme?: string, minimum?: string, address?: string }} */
  settings = {};
  /** The win on show beat an earlier best. */
  isNewBest = false;
  /** @type {App | undefined} */
  #app;
  #slot = "game";
  /** The game as this tab last stored or found it. A tab with nothing new leaves another tab's game alone. */
  #known = "";
  #isBehind = false;
  #timer = 0;
  #lastSaveMs = 0;
  #warned = new Set();
  /** @type {{ games: string[][], results: Tables }[]} What each Start fresh took, for its Undo. */
  #cleared = [];

  /** @param {App} app */
  attach(app) {
    this.#app = app;
    app.onClose(() => {
      this.#app = undefined;
    });
    app.listen(window, "pagehide", () => this.flush());
    app.listen(document, "visibilitychange", () => this.flush());
    app.listen(window, "storage", ({ key }) => {
      if (key !== `${this.store.prefix}results`) return;
      this.results.reload();
      app.render();
    });
  }

  /** @param {string | null | undefined} key */
  use(key) {
    this.store = new Store(key, (trouble) => this.#warn(trouble));
    this.results = new Results(this.store);
    this.settings = this.store.read("settings");
  }

  /**
   * Takes up the stored game. Each link with a puzzle in it has a game of its own.
   * @param {Given} given
   */
  restore(given) {
    const app = this.#app;
    if (!app || !this.store.prefix) return;
    const named = PUZZLE_OPTIONS.filter((name) => given[name]);
    const link = named.map((name) => `${name}=${given[name]?.trim().toLowerCase()}`);
    // Homework, or a lesson, must not open on moves that the solver made under another link.
    const { help, showMinimum, view } = JSON.parse(app.core.snapshot()).settings;
    if (named.length > 0 && view !== "none") link.push(`view=${view}`);
    if (named.length > 0 && given.minimum && !showMinimum) link.push("minimum=hide");
    if (!help) link.push("help=off");
    this.#slot = link.length > 0 ? `game?${link.join("&")}` : "game";
    const text = this.store.get(this.#slot);
    const visit = /** @type {PerformanceNavigationTiming | undefined} */ (
      performance.getEntriesByType("navigation")[0]
    );
    const fault =
      text !== undefined && JSON.parse(app.core.restore(text, named.length > 0 && visit?.type === "navigate"));
    if (fault) {
      this.store.setAside(this.#slot);
      app.frame.notes.show("save", [
        `${app.t(`save.${fault === "notASave" ? "damaged" : fault}`)} ${app.t("save.aside")}`,
      ]);
    }
    // A random start is worth keeping before any move.
    this.#known = /random/i.test(given.start ?? "") ? "" : app.core.save(true);
  }

  /** @param {Keeper["settings"]} choices */
  remember(choices) {
    this.settings = { ...this.store.read("settings"), ...choices };
    this.store.set("settings", JSON.stringify(this.settings));
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} changed whether its state is new
   */
  follow({ state, events, outcome }, changed) {
    if (changed && !state.solved) this.isNewBest = false;
    for (const { type, record } of events) {
      if (type === "cleared") this.#clear();
      if (type === "uncleared") this.#unclear();
      if (type === "solved" && (record || (outcome === "won" && state.assisted))) {
        this.isNewBest = this.results.record(puzzleKey(state), record ? state.moves : null);
      }
    }
    if (!this.store.prefix) return;
    this.#isBehind = true;
    clearTimeout(this.#timer);
    if (state.playing) return;
    // A long history waits for a long pause, so that writing it is never felt.
    this.#timer = window.setTimeout(() => this.flush(), QUIET_MS + 50 * this.#lastSaveMs);
  }

  flush() {
    clearTimeout(this.#timer);
    if (!this.#isBehind || !this.#app) return;
    this.#isBehind = false;
    const began = performance.now();
    const game = this.#app.core.save(true);
    if (game !== this.#known) this.store.set(this.#slot, game);
    this.#known = game;
    this.#lastSaveMs = performance.now() - began;
  }

  #clear() {
    const slots = this.store.names().filter((name) => name.startsWith("game"));
    const games = slots.filter((slot) => slot !== this.#slot).map((slot) => [slot, this.store.get(slot) ?? ""]);
    this.#cleared.push({ games, results: this.results.reload() });
    for (const name of [...slots, "results"]) this.store.remove(name);
    this.results.reload();
    this.#known = "";
  }

  #unclear() {
    const cleared = this.#cleared.pop();
    if (!cleared) return;
    for (const [slot, game] of cleared.games) this.store.set(slot, this.store.get(slot) ?? game);
    this.results.merge(cleared.results);
  }

  /** @param {string} trouble */
  #warn(trouble) {
    if (!this.#warned.has(trouble)) this.#app?.frame.notes.show(trouble, [this.#app.t(trouble)]);
    this.#warned.add(trouble);
  }
}
