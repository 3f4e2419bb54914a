// Check, as a view and as the element's `check()` and `run()`.

import { loadTools, tidyGoal } from "../../engine/tools.js";
import { describeOptionError } from "../../i18n/option-errors.js";
import { Trouble, troubleSentence } from "./effort.js";
import { readDisks } from "./findings.js";
import { judge, sentences } from "./judge.js";
import { failureSentence, runSource } from "./programs.js";
import { checkView } from "./view.js";

/** @import { Handle } from "../../play/handle.js" */
/** @import { Report, RunReport } from "../../element/interface.js" */

/** @typedef {{ disks?: number | string | null, goal?: string | null }} Settings */

export const needs = loadTools;
export const viewMaker = () => checkView;

/**
 * @param {Handle} game
 * @param {Settings | null} [settings]
 */
function readSettings(game, settings) {
  const expected = { disks: readDisks(game, settings?.disks), goal: tidyGoal(settings?.goal) };
  if (settings?.disks != null && !expected.disks) {
    throw new Error(
      describeOptionError({ option: "disks", value: String(settings.disks), cause: "value" }, game.words),
    );
  }
  if (settings?.goal != null && !expected.goal) throw new Error(game.t("check.takesGoal"));
  return expected;
}

/**
 * @param {Handle} game
 * @param {string} text
 * @param {Settings | null} [settings]
 * @returns {Promise<Report>}
 */
export async function checkText(game, text, settings) {
  if (typeof text !== "string") throw new TypeError(game.t("check.takesText"));
  const findings = await judge(game, text, readSettings(game, settings));
  const run = findings.runs[findings.run];
  const { disks, moves, endPeg, reachedGoal, line } = run;
  const message = sentences(game, findings, findings.run).join(" ");
  return { verdict: run.verdict, disks, moves, endPeg, reachedGoal, line, message };
}

/**
 * @param {Handle} game
 * @param {string} source
 * @param {(Settings & { input?: string | number | null }) | null} [settings]
 * @returns {Promise<RunReport>}
 */
export async function runProgram(game, source, settings) {
  const { disks = game.state.disks } = readSettings(game, settings);
  const input = settings?.input ?? disks;
  if (typeof source !== "string" || !["string", "number"].includes(typeof input)) {
    throw new TypeError(game.t("python.takesText"));
  }
  const { output: printed, failure } = await runSource(game, source, String(input), game.signal).catch((error) => {
    if (game.signal.aborted) throw new Error(game.t("host.notReady"));
    throw error instanceof Trouble ? new Error(troubleSentence(game, error.message)) : error;
  });
  const output = await printed.text();
  const message = failure && `${failureSentence(game, failure)} ${failure.detail}`.trim();
  const error = message ? { message, line: failure.line } : null;
  return { ...(await checkText(game, output, settings)), output, error };
}
