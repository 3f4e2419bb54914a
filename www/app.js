// One running game. Every input goes to the Rust core, and every part of the page is then drawn from its snapshot.

import { Core } from "#core";
import { Configuration } from "./configuration.js";
import { Frame } from "./controls/frame.js";
import { changeDetector } from "./dom.js";
import { Outbox } from "./events.js";
import { listenForKeys } from "./keys.js";
import { Loader } from "./loader.js";
import { pageOf } from "./pages/hook.js";
import { Printer } from "./print/printer.js";
import { readSnapshot } from "./snapshot.js";
import { Keeper } from "./storage/keeper.js";

/** @import { Given } from "./options.js" */
/** @import { Values, Words } from "./words.js" */

/** @typedef {{ words: Words, game: string, given: Given, keeper: Keeper }} Keepsake */

export class App {
  #life = new AbortController();
  #stateChanged = changeDetector();

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   * @param {Words} words
   */
  constructor(host, root, words) {
    this.host = host;
    this.root = root;
    this.words = words;
    this.page = pageOf(host);
    /** Ends every listener, observer and timer when the element leaves the page. */
    this.signal = this.#life.signal;
    this.core = new Core(Math.random());
    this.snapshot = readSnapshot(this.core.snapshot());
    this.outbox = new Outbox(host);
    this.keeper = new Keeper();
    this.options = new Configuration(this);
    this.loader = new Loader(this);
    this.frame = new Frame(this);
    this.printer = new Printer(this);
    /** @type {Set<() => void>} Lessons and dialogs that follow the game. */
    this.followers = new Set();
    listenForKeys(this);
  }

  get state() {
    return this.snapshot.state;
  }

  get settings() {
    return this.snapshot.settings;
  }

  /**
   * @param {Given} attributes
   * @param {Keepsake} [kept] from before the element left the page
   */
  open(attributes, kept) {
    this.root.append(this.frame.element, this.printer.element);
    this.options.begin(attributes, kept);
    this.frame.board.measure();
  }

  /** @returns {Keepsake} */
  close() {
    this.keeper.flush();
    const kept = { words: this.words, game: this.core.save(true), given: this.options.given, keeper: this.keeper };
    this.#life.abort();
    this.frame.element.remove();
    this.printer.element.remove();
    this.core.free();
    return kept;
  }

  /**
   * @param {string} key
   * @param {Values} [values]
   */
  t(key, values) {
    return this.words.t(key, values);
  }

  /** @param {string} control a word of the `controls` option */
  offers(control) {
    return this.snapshot.controls.includes(control);
  }

  /**
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: any) => unknown} listener
   */
  listen(target, type, listener) {
    target.addEventListener(type, listener, { signal: this.signal });
  }

  /** @param {() => void} release */
  onClose(release) {
    this.signal.addEventListener("abort", release);
  }

  /**
   * @param {string} command
   * @param {string | number | bigint} [number]
   */
  run(command, number = 0, byPlayer = true) {
    this.core.command(command, String(number), byPlayer, performance.now());
    return this.update();
  }

  /**
   * @param {string} from
   * @param {string} to
   * @returns {string | undefined} the reason for a refusal
   */
  play(from, to, byPlayer = true) {
    const reason = this.core.play(from, to, byPlayer, performance.now());
    this.update();
    return reason;
  }

  /**
   * @param {string} text
   * @param {"player" | "script"} source
   * @returns {string | undefined} why the text is refused
   */
  load(text, source) {
    const fault = JSON.parse(this.core.load(text, source));
    if (fault) return `${this.t(`save.${fault}`)} ${this.t("save.kept")}`;
    this.update();
    return undefined;
  }

  /**
   * Waits for a part that loads on first use, and for the strings and styles of such parts.
   * @template T
   * @param {Promise<T>} part
   */
  withExtras(part) {
    return this.loader.withExtras(part);
  }

  /** Waits for the language and the lesson that the options ask for, and for any report on them. */
  settled() {
    return this.loader.settled();
  }

  /** Takes in what has happened in the core, shows it, and only then tells the host. */
  update() {
    const snapshot = readSnapshot(this.core.snapshot());
    const { state, events } = snapshot;
    const changed = this.#stateChanged(JSON.stringify(state));
    this.snapshot = snapshot;
    this.keeper.follow(snapshot, changed);
    this.render();
    for (const { type, record: _, ...detail } of events) {
      if (["move", "refused", "solved"].includes(type)) this.outbox.add(type, { ...detail, state });
    }
    if (changed) this.outbox.add("change", { state });
    this.outbox.send();
    return snapshot;
  }

  render() {
    const focused = this.root.activeElement;
    this.loader.follow();
    this.frame.render();
    for (const follow of this.followers) follow();
    // Keys reach an embedded game only while it has the focus, which a control that has gone would take with it.
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) this.frame.keepFocus();
  }
}
