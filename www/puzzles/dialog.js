// The Puzzles dialog: the gallery, the challenges, and the way to making your own.

import { closeDialog, openDialog } from "../dialogs/dialog.js";
import { button, h, set } from "../dom.js";
import { toCanvas } from "../export/picture.js";
import { icon } from "../icons.js";
import { puzzleKey } from "../snapshot.js";
import { CHALLENGES, kinds } from "./catalogue.js";
import { showMaker } from "./maker.js";
import { asOptions, measure } from "./measure.js";

/** @import { App } from "../app.js" */
/** @import { Puzzle } from "./catalogue.js" */

/** @param {App} app */
export function showPuzzles(app) {
  const gallery = Object.entries(kinds()).map(([name, puzzle]) => {
    const picture = app.core.thumbnail(
      asOptions({ ...puzzle, start: puzzle.start.replace("random", "BCABA") }),
      240,
      110,
    );
    const canvas = picture && set(toCanvas(picture, 2 * Math.max(1, devicePixelRatio)), { "aria-hidden": true });
    return entry(app, `kind.${name}`, puzzle, canvas);
  });
  app.keeper.results.reload();
  const challenges = Object.entries(CHALLENGES).map(([name, puzzle]) =>
    h("li", {}, entry(app, `challenge.${name}`, puzzle, undefined, progress(app, puzzle))),
  );
  openDialog(
    app,
    "puzzles",
    h("div", { class: "gallery" }, ...gallery),
    h(
      "div",
      { class: "heading" },
      h("h3", {}, app.t("challenges")),
      button(app.t("maker"), () => showMaker(app)),
    ),
    h("ol", { class: "challenges" }, ...challenges),
  );
}

/**
 * @param {App} app
 * @param {string} key
 * @param {Puzzle} puzzle
 * @param {Node} [picture]
 * @param {Node} [badge]
 */
function entry(app, key, puzzle, picture, badge) {
  const start = () => {
    closeDialog(app);
    app.options.choose(puzzle);
  };
  const words = [h("b", {}, app.t(key)), " ", h("span", { class: "aside" }, app.t(`${key}.about`))];
  return button([picture, ...words, badge], start, { class: "entry" });
}

/**
 * @param {App} app
 * @param {Puzzle} puzzle
 */
function progress(app, puzzle) {
  const { results } = app.keeper;
  const { start, goal, minimum } = measure(app, puzzle);
  const key = puzzleKey({ ...puzzle, start, goal });
  if (!(key in results.tables.best)) return undefined;
  const moves = results.best(key);
  // Calling a result the fewest would tell what the minimum is.
  const isPerfect = moves === minimum && app.settings.showMinimum;
  const text = app.t(moves === undefined ? "challenge.helped" : isPerfect ? "challenge.perfect" : "caption.solved", {
    moves,
  });
  return h("span", { class: isPerfect ? "badge perfect" : "badge" }, icon("done"), text);
}
