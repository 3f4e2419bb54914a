// Options on their way to the engine, and what is said of wrong ones.

import { loadNames, needsNames } from "../engine/load.js";

/** @import { OptionPairs } from "../engine/engine.js" */
/** @import { OptionError, Source } from "../engine/types.js" */
/** @import { App } from "./app.js" */

export class Configuration {
  /** @type {Promise<unknown> | undefined} The last report of wrong options. */
  reported;
  /** @type {OptionError[]} Those of the latest attributes. Earlier ones may be mended before their words have loaded. */
  #hostsErrors = [];
  /** @type {Promise<unknown> | undefined} Later options wait their turn behind those that name a puzzle. */
  #loading;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /**
   * @param {OptionPairs} options
   * @param {Source} source
   * @returns {Promise<string>} what is wrong, if anything. Unless the puzzles of a level, a day or homework have yet to
   * load, the options are in force before it returns
   */
  apply(options, source) {
    const { app } = this;
    if (needsNames(options)) this.#loading ??= app.loader.watch(loadNames()).then(() => (this.#loading = undefined));
    if (!this.#loading) return this.#enforce(options, source);
    const report = this.#loading.then(() => {
      if (app.signal.aborted) return app.t("host.notReady");
      return needsNames(options) ? app.t("failed.part") : this.#enforce(options, source);
    });
    this.reported = report;
    return report;
  }

  /** @type {(options: OptionPairs, source: Source) => Promise<string>} */
  #enforce(options, source) {
    const { app } = this;
    app.keeper.flush();
    const errors = app.engine.configure(options, source);
    app.keeper.followKey();
    app.update();
    if (source === "attributes") {
      this.#hostsErrors = errors;
      app.screen.notes.show("options", []);
    }
    if (errors.length === 0) return Promise.resolve("");
    const report = this.#report(errors);
    this.reported = report;
    return report;
  }

  /** @param {OptionError[]} errors */
  async #report(errors) {
    const { app } = this;
    const messages = await app.loader.withWords(import("../i18n/option-errors.js")).then(
      ({ describeOptionError }) => errors.map((error) => describeOptionError(error, app.words)),
      ({ message }) => errors.map(({ option }) => `${option}: ${message}`),
    );
    if (errors === this.#hostsErrors) app.screen.notes.show("options", messages);
    for (const message of messages) app.outbox.add("error", { state: app.state, message });
    app.outbox.send();
    return messages.join(" ");
  }
}
