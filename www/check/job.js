// The Check view's text, its findings and their place on the board. It outlasts the view.

import { inSlices } from "../slices.js";
import { readDisks, readGoal } from "./expected.js";
import { beginCheck, examine, refusal, screen } from "./findings.js";
import { MOST_SIZE, Source } from "./source.js";

/** @import { Check } from "#core" */
/** @import { App } from "../app.js" */
/** @import { Expected, Findings } from "./findings.js" */

export class Job {
  /** @type {Expected} */
  expected = {};
  /** @type {Source | undefined} */
  source;
  /** @type {Check | undefined} */
  check;
  /** @type {Findings | undefined} */
  findings;
  /** The run on show. */
  run = 0;
  /** @type {number | undefined} Set while there is work going on. */
  percent;
  /** Called after every change. */
  changed = () => {};
  #asked = "";
  #lent = -1;
  #work = new AbortController();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    app.onClose(() => this.#forget());
  }

  get isOnBoard() {
    return this.app.snapshot.demo === "check" && this.#lent === this.run;
  }

  /** Expects what the options name. The board's own default of four disks is nobody's wish. */
  followOptions() {
    const { disks, goal } = this.app.options.given;
    if (this.#asked === `${disks} ${goal}`) return;
    this.#asked = `${disks} ${goal}`;
    this.expected = { disks: readDisks(this.app, disks), goal: readGoal(goal) };
  }

  /**
   * Checks a text, and puts it on the board.
   * @param {string | File | Source} content
   */
  async start(content) {
    this.#forget();
    const { signal } = this.#work;
    this.source = content instanceof Source ? content : undefined;
    if (!this.source && (content instanceof File ? content.size : content.length) > MOST_SIZE) {
      return this.#finish(refusal("too-large"));
    }
    this.#advance(0);
    // A dropped folder, or a file that has gone since it was chosen, cannot be read.
    const loaded = content instanceof File ? await content.arrayBuffer().catch(() => undefined) : content;
    if (signal.aborted) return;
    if (loaded === undefined) return this.#finish(refusal("unopened"));
    const work = this.#examine(loaded instanceof ArrayBuffer ? new Uint8Array(loaded) : loaded);
    const findings = await inSlices(work, signal, (percent) => this.#advance(percent));
    if (findings && !signal.aborted) await this.#finish(findings);
  }

  /** @param {Expected} change */
  expect(change) {
    this.expected = { ...this.expected, ...change };
    return this.source && this.start(this.source);
  }

  cancel() {
    this.#forget();
    this.#giveBack();
  }

  /**
   * Lends the board to a run, unless it has it.
   * @param {number} run
   * @returns {Promise<boolean>} whether it now does
   */
  async show(run = this.run) {
    this.run = run;
    if (this.isOnBoard) return true;
    const { app, check } = this;
    this.#stop();
    const { signal } = this.#work;
    // In the same step as the core changes, or a host could read the state of the game that has just left the board.
    const settle = (/** @type {number} */ lent) => {
      [this.#lent, this.percent] = [lent, undefined];
      app.update();
    };
    function* stage() {
      // The board may belong to another view by the time that a long run is ready.
      while (check && app.settings.view === "check") {
        if (app.core.replay(check, run)) return settle(run);
        yield 100;
      }
      settle(-1);
    }
    await inSlices(stage(), signal, (percent) => this.#advance(percent));
    return !signal.aborted && this.isOnBoard;
  }

  /**
   * @param {string | Uint8Array | Source} content
   * @returns {Generator<number, Findings, undefined>}
   */
  *#examine(content) {
    const hopeless = !(content instanceof Source) && (yield* screen(this.app.core, content));
    if (hopeless) return hopeless;
    this.source = content instanceof Source ? content : yield* Source.read(content);
    this.check = beginCheck(this.app.core, this.expected);
    return yield* examine(this.check, this.source, this.expected);
  }

  /** @param {Findings} findings */
  async #finish(findings) {
    [this.findings, this.run, this.percent] = [findings, findings.run, undefined];
    if (findings.runs[0].disks > 0) await this.show();
    else this.#giveBack();
  }

  /** @param {number} percent */
  #advance(percent) {
    this.percent = percent;
    this.changed();
  }

  #giveBack() {
    if (this.app.snapshot.demo === "check") this.app.run("resume");
    else this.changed();
  }

  #stop() {
    this.#work.abort();
    this.#work = new AbortController();
  }

  #forget() {
    this.#stop();
    this.check?.free();
    this.check = this.findings = this.percent = undefined;
    this.#lent = -1;
  }
}
