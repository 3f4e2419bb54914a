// What loads on first use: features with their strings and styles, and other languages.

import { FEATURES } from "../features/index.js";
import { chooseLanguage, Words } from "../i18n/words.js";
import { pageOf } from "./page.js";
import { addSheet } from "./sheets.js";

/** @import { App } from "./app.js" */

/**
 * A part is missing if a cached script asks for that of an old release. A reload may not look past the cache for
 * scripts, so this puts the new one there.
 */
export function refreshScript() {
  fetch(import.meta.url, { cache: "reload" })
    .then((reply) => reply.blob())
    .catch(() => {});
}

/**
 * @param {Element} host
 * @param {unknown} option
 * @param {unknown} stored the player's choice
 */
export const languageFor = (host, option, stored) =>
  chooseLanguage(option, stored, pageOf(host) ? null : languageAround(host));

/** @type {(element: Element) => string | null | undefined} */
function languageAround(element) {
  const parent = element.parentElement ?? /** @type {ShadowRoot | null} */ (element.parentNode)?.host;
  return parent && (parent.getAttribute("lang") ?? languageAround(parent));
}

/** A shorter wait needs no sign, which would only flicker. */
const PATIENCE_MS = 400;
/** Without a pause, Solve would ask for a missing part with every frame. */
const RETRY_MS = 1000;

/**
 * Says that something is loading, if it takes long.
 * @template T
 * @param {Promise<T>} work
 * @param {ParentNode} place
 * @param {() => Words} words
 */
export function withSign(work, place, words) {
  const sign = document.createElement("p");
  const timer = setTimeout(() => {
    sign.setAttribute("role", "status");
    place.append(Object.assign(sign, { className: "loading", lang: words().lang, textContent: words().t("loading") }));
  }, PATIENCE_MS);
  return work.finally(() => {
    clearTimeout(timer);
    sign.remove();
  });
}

export class Loader {
  #wantsFeatures = false;
  #asked = "";
  /** Words that failed are asked for after each change, but the player is told only once. */
  #reported = "";
  #hasFailed = false;
  #dialogsAsked = 0;
  /** @type {Record<string, Promise<unknown>>} */
  #followers = {};
  /** @type {Record<string, any>} Each feature that is ready for use. */
  #features = {};
  /** @type {Promise<unknown> | undefined} */
  #words;
  /** @type {Promise<unknown> | undefined} */
  #styles;
  /** @type {Promise<unknown> | undefined} */
  #lessons;
  /** @type {Promise<unknown> | undefined} */
  #marking;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** Starts to load whatever the options now ask for, and tries again what has failed. */
  follow() {
    // Solve would try again with every frame.
    if (this.#hasFailed && this.app.snapshot.state.playing) return;
    this.#followLanguage();
    if (this.app.snapshot.settings.view !== "none") this.#lessons ??= this.#openLessons();
    this.#marking = this.app.snapshot.settings.marking
      ? (this.#marking ?? Promise.resolve().then(() => this.open("marking", "show")))
      : undefined;
    this.#startFollowers();
  }

  /** These features follow the game by themselves, from the first thing that happens in it. */
  #startFollowers() {
    const { snapshot, handle, screen } = this.app;
    const { notice, settings, state } = snapshot;
    const hasBegun = notice.kind !== "opened";
    const isTaught = settings.timelineNamed || settings.view !== "none" || screen.theme === "projector";
    const wanted = {
      win: hasBegun || state.solved,
      sound: hasBegun && handle.isSoundOn,
      timeline: hasBegun || isTaught,
      clicker: screen.theme === "projector",
      path: state.level ?? state.daily,
      homework: settings.homework,
      figure: settings.figure,
    };
    for (const [name, isWanted] of Object.entries(wanted)) {
      if (!isWanted) continue;
      this.#followers[name] ??= this.call(name, "start", snapshot).catch(() => {
        // A timer would keep a removed board in memory.
        if (!this.app.signal.aborted) setTimeout(() => delete this.#followers[name], RETRY_MS);
      });
    }
  }

  /** Waits for the language and the lesson that the options ask for, and for any report on them. */
  async settled() {
    await this.app.options.reported;
    await Promise.allSettled([this.#words, this.#lessons, this.#marking, ...Object.values(this.#followers)]);
  }

  /**
   * Calls a function of a feature. Once loaded, it runs at once, while the browser still counts the click.
   * @param {string} name
   * @param {string} action
   * @param {...unknown} values
   * @returns {Promise<any>}
   */
  async call(name, action, ...values) {
    return (this.#features[name] ?? (await this.#load(name)))[action](this.app.handle, ...values);
  }

  /** @type {Loader["call"]} The same for the player, who is told if it is slow or cannot be loaded. */
  async open(name, action, ...values) {
    // `show` opens a dialog. There is room for one, and the latest press wins.
    const turn = action === "show" && ++this.#dialogsAsked;
    const dialog = () => this.app.root.querySelector("dialog");
    const before = dialog();
    if (!this.#features[name] && !(await this.watch(this.#load(name)))) return undefined;
    if (turn && (turn !== this.#dialogsAsked || (dialog() ?? before) !== before)) return undefined;
    return this.call(name, action, ...values);
  }

  /** @param {string} name */
  async #load(name) {
    const prepared = (/** @type {any} */ feature) => Promise.resolve(feature.needs?.()).then(() => feature);
    this.#features[name] = await this.withWords(FEATURES[name]().then(prepared));
    if (this.app.signal.aborted) throw new Error(this.app.t("host.notReady"));
    return this.#features[name];
  }

  async #openLessons() {
    const { app } = this;
    await this.open("learn", "addPanel");
    if (this.#features.learn || app.signal.aborted) return;
    // Otherwise the next press of Learn would close a lesson that never opened.
    if (app.handle.offers("learn")) app.handle.choose({ view: "none" });
    this.#lessons = undefined;
  }

  /**
   * Waits for a part, and for the strings and styles of all such parts.
   * @template T
   * @param {Promise<T>} part
   * @returns {Promise<T>}
   */
  async withWords(part) {
    this.#wantsFeatures = true;
    this.#followLanguage();
    this.#styles ??= import("../../styles/features/index.css").then((sheet) => addSheet(this.app.root, sheet.default));
    try {
      return (await Promise.all([part, this.#words, this.#styles]))[0];
    } catch (cause) {
      this.#styles = undefined;
      throw new Error(this.app.t("failed.part"), { cause });
    }
  }

  #followLanguage() {
    const { app } = this;
    const choices = [app.snapshot.settings.lang, app.keeper.settings.lang];
    const asked = [...choices, this.#wantsFeatures].join();
    if (asked === this.#asked) return;
    this.#asked = asked;
    const lang = languageFor(app.host, choices[0], choices[1]);
    this.#words = undefined;
    if (lang === app.words.lang && (app.words.hasFeatures || !this.#wantsFeatures)) return;
    this.#words = Words.load(lang, this.#wantsFeatures).then((words) => {
      if (asked !== this.#asked || app.signal.aborted) return;
      app.words = words;
      app.render();
    });
    this.watch(this.#words, lang === this.#reported).then((isLoaded) => {
      if (!isLoaded && asked === this.#asked) [this.#asked, this.#reported] = ["", lang];
    });
  }

  /**
   * Keeps the player informed of a load.
   * @param {Promise<unknown>} work
   * @param {boolean} [isReported]
   * @returns {Promise<boolean>} whether it succeeded
   */
  async watch(work, isReported) {
    const { app } = this;
    const isRetry = this.#hasFailed;
    const hasFailed = await withSign(work, app.screen.element, () => app.words).then(
      () => false,
      () => true,
    );
    if (app.signal.aborted || (hasFailed && isReported)) return false;
    if (hasFailed) refreshScript();
    if (hasFailed || isRetry) {
      this.#hasFailed = hasFailed;
      app.screen.notes.show("loading", hasFailed ? [app.t("failed.part")] : []);
    }
    return !hasFailed;
  }
}
