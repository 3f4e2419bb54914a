// Which options are in force: those of the host, over the player's stored settings, and the player's later choices.

import { namedOptions, PUZZLE_OPTIONS, readAddress } from "./options.js";
import { puzzleKey } from "./snapshot.js";

/** @import { App, Keepsake } from "./app.js" */
/** @import { Fault } from "./faults.js" */
/** @import { Given } from "./options.js" */

export class Configuration {
  /** @type {Given} Every option that someone has set, as it was typed. */
  given = {};
  /** @type {Promise<unknown> | undefined} The last report of wrong options. */
  reported;
  #hostsPuzzle = "";
  /** @type {Fault[]} Those of the latest attributes. Earlier ones may be mended before their words have loaded. */
  #hostsFaults = [];

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /**
   * @param {Given} attributes
   * @param {Keepsake} [kept]
   */
  begin(attributes, kept) {
    const { app } = this;
    if (kept) {
      app.keeper = kept.keeper;
      app.keeper.attach(app);
      this.#configure(kept.given, "attributes");
      app.core.restore(kept.game, false);
      app.update();
      return;
    }
    app.keeper.attach(app);
    app.keeper.use(attributes["storage-key"]);
    const { theme, minimum } = app.keeper.settings;
    // A stored value that no longer reads is not the host's fault, so its faults go unreported.
    this.#configure(namedOptions(Object.entries({ theme, minimum })), "attributes");
    const faults = this.#configure(attributes, "attributes");
    app.keeper.restore(attributes);
    this.#finish(faults, "attributes");
  }

  /**
   * @param {Given} given
   * @param {"attributes" | "script" | "player"} source
   * @returns {Promise<string>} what is wrong, if anything. The options are in force before it returns
   */
  apply(given, source) {
    const { keeper } = this.app;
    const rekeyed = "storage-key" in given && given["storage-key"] !== (this.given["storage-key"] ?? null);
    if (rekeyed) keeper.flush();
    const faults = this.#configure(given, source);
    if (rekeyed && this.given["storage-key"] === given["storage-key"]) {
      keeper.use(given["storage-key"]);
      keeper.restore(this.given);
    }
    return this.#finish(faults, source);
  }

  /**
   * A choice of the player's.
   * @param {Record<string, string | number | null>} options
   */
  choose(options) {
    return this.apply(namedOptions(Object.entries(options)), "player");
  }

  /**
   * Whether a script or the player has overruled an attribute, so that setting it again means something.
   * @param {string} name
   * @param {string | null} value
   */
  hasStrayed(name, value) {
    if ([...PUZZLE_OPTIONS, "discs"].includes(name)) return this.#hostsPuzzle !== puzzleKey(this.app.state);
    return this.given[name] !== value;
  }

  /**
   * @param {Given} given
   * @param {string} source
   * @returns {Fault[]}
   */
  #configure(given, source) {
    const address = given["share-url"]?.trim();
    const faults =
      address && !readAddress(address, document.baseURI)
        ? [{ option: "share-url", value: address, cause: "value" }]
        : [];
    const strict = source !== "attributes";
    if (strict && faults.length > 0) return faults;
    faults.push(...JSON.parse(this.app.core.configure(JSON.stringify(given), source, performance.now())));
    if (strict && faults.length > 0) return faults;
    if (PUZZLE_OPTIONS.some((name) => name in given)) Object.assign(this.given, { moves: null, at: null });
    Object.assign(this.given, given);
    for (const { option } of faults) this.given[option] = null;
    return faults;
  }

  /**
   * @param {Fault[]} faults
   * @param {string} source
   */
  #finish(faults, source) {
    const { state } = this.app.update();
    if (source === "attributes") {
      this.#hostsPuzzle = puzzleKey(state);
      this.#hostsFaults = faults;
      this.app.frame.notes.show("options", []);
    }
    if (faults.length === 0) return Promise.resolve("");
    const report = this.#report(faults);
    this.reported = report;
    return report;
  }

  /** @param {Fault[]} faults */
  async #report(faults) {
    const { app } = this;
    const messages = await app.withExtras(import("./faults.js")).then(
      ({ describeFault }) => faults.map((fault) => describeFault(fault, app.words)),
      (error) => faults.map(({ option }) => `${option}: ${error.message}`),
    );
    if (faults === this.#hostsFaults) app.frame.notes.show("options", messages);
    for (const message of messages) app.outbox.add("error", { state: app.state, message });
    app.outbox.send();
    return messages.join(" ");
  }
}
