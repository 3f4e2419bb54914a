// Homework as the pupil meets it: a row above the board, and Hand in.

import { solvedIn } from "../../engine/homework.js";
import { loadTools } from "../../engine/tools.js";
import { changeDetector } from "../../ui/dom.js";
import { banner } from "./banner.js";
import { showHandIn } from "./hand-in.js";
import { keepWork, pupilAtWork } from "./pupils.js";
import { joinPlatform } from "./scorm.js";

/** @import { Handle } from "../../play/handle.js" */

export { handIn } from "./hand-in.js";

export const needs = loadTools;

/** @param {Handle} game */
export function start(game) {
  const platform = joinPlatform(game);
  const render = banner(game, Boolean(platform));
  const changed = changeDetector();

  function follow() {
    const { settings, state, snapshot } = game;
    // Unfinished games stay behind Undo, so they need keeping only when the pupil moves on.
    const isNews = changed(settings.homework, settings.homeworkTitle, state.homework?.index, state.solved);
    if (settings.homework && !snapshot.demo) {
      if (isNews) keepWork(game);
      platform?.follow(isNews);
    }
    render();
  }

  game.follow(follow);
  follow();
}

/**
 * Goes on to the next puzzle that is not done, or else to Hand in.
 * @param {Handle} game
 */
export function next(game) {
  const solved = solvedIn(pupilAtWork(game).code);
  const { index = -1, count = solved.length || 1 } = game.state.homework ?? {};
  const inTurn = Array.from({ length: count }, (_, step) => (index + 1 + step) % count);
  const waiting = inTurn.find((puzzle) => !solved[puzzle]);
  if (waiting === undefined) showHandIn(game);
  else game.run("homework", waiting);
}
