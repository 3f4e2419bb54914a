// The element's `check()`.

import { describeFault } from "../faults.js";
import { inSlices } from "../slices.js";
import { readDisks, readGoal } from "./expected.js";
import { beginCheck, examine, refusal, screen } from "./findings.js";
import { MOST_SIZE, Source } from "./source.js";
import { remarks, verdict } from "./wording.js";

/** @import { App } from "../app.js" */
/** @import { Expected, Findings } from "./findings.js" */

/**
 * @param {App} app
 * @param {string} text
 * @param {Expected} expected
 * @returns {Generator<number, Findings, undefined>}
 */
function* find(app, text, expected) {
  if (text.length > MOST_SIZE) return refusal("too-large");
  // Begun at once, since the element may leave the page, and take its core along, before the work is done.
  const check = beginCheck(app.core, expected);
  const findings = (yield* screen(app.core, text)) ?? (yield* examine(check, yield* Source.read(text), expected));
  check.free();
  return findings;
}

/**
 * @param {App} app
 * @param {string} text
 * @param {{ disks?: number | string | null, goal?: string | null } | null} settings
 * @returns {Promise<import("../interface.js").Report>}
 */
export async function checkText(app, text, settings) {
  if (app.signal.aborted) throw new Error(app.t("host.notReady"));
  if (typeof text !== "string") throw new TypeError(app.t("check.takesText"));
  const expected = { disks: readDisks(app, settings?.disks), goal: readGoal(settings?.goal) };
  if (settings?.disks != null && !expected.disks) {
    throw new Error(describeFault({ option: "disks", value: String(settings.disks), cause: "value" }, app.words));
  }
  if (settings?.goal != null && !expected.goal) throw new Error(app.t("check.takesGoal"));

  const findings = /** @type {Findings} */ (await inSlices(find(app, text, expected)));
  const run = findings.runs[findings.run];
  const { disks, moves, endPeg, line } = run;
  const message = [verdict(app, findings, findings.run), ...remarks(app, findings, findings.run)].join(" ");
  return { verdict: run.verdict, disks, moves, endPeg, reachedGoal: endPeg === run.goalPeg, line, message };
}
