// The pupil's row above the board: the title, the puzzles and Hand in.

import { assigned, solvedIn } from "../../engine/homework.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { button, changeDetector, fill, h, icon, set } from "../../ui/dom.js";
import { puzzleName } from "../puzzle-name.js";
import { doneCount, showHandIn } from "./hand-in.js";
import { changePupil, pupilAtWork, pupilsOf } from "./pupils.js";

/** @import { Handle } from "../../play/handle.js" */

/**
 * @param {Handle} game
 * @param {boolean} isOnPlatform which then says who the pupil is
 * @returns {() => void} what draws it
 */
export function banner(game, isOnPlatform) {
  const element = game.screen.banner.appendChild(h("div", { class: "homework-row" }));
  const [rowChanged, marksChanged] = [changeDetector(), changeDetector()];
  /** @type {{ name: string, chip: HTMLElement }[]} */
  let puzzles = [];
  /** @type {HTMLElement | undefined} */
  let handIn;

  function build() {
    const { t, settings } = game;
    const title = settings.homeworkTitle || t("homework");
    puzzles = assigned(settings.homework ?? "").map((puzzle, index) => {
      const name = puzzleName(game, puzzle);
      return { name, chip: button([], () => game.run("homework", index), { title: name }) };
    });
    handIn = button(t("handIn"), () => showHandIn(game), { "aria-haspopup": "dialog" });
    const change = { class: "quiet aside", "aria-haspopup": "dialog" };
    fill(
      element,
      h("h2", { title }, h("bdi", {}, title)),
      !isOnPlatform && button(t("changePupil"), () => showPupils(game), change),
      h("div", { class: "chips", role: "group", "aria-label": t("puzzles") }, ...puzzles.map(({ chip }) => chip)),
      handIn,
    );
  }

  return () => {
    const { t, settings, state, words } = game;
    set(element, { hidden: !settings.homework });
    if (!settings.homework) return;
    const isNew = rowChanged(settings.homework, settings.homeworkTitle, words.lang);
    if (isNew) build();
    const { code } = pupilAtWork(game);
    if (!marksChanged(code, state.homework?.index) && !isNew) return;
    const solved = solvedIn(code);
    puzzles.forEach(({ name, chip }, index) => {
      const label = t(solved[index] ? "homework.solved" : "homework.puzzle", { number: index + 1, name });
      const isCurrent = index === state.homework?.index;
      set(chip, { "aria-label": label, "aria-current": isCurrent && "step", "data-done": solved[index] });
      fill(chip, words.number(index + 1), solved[index] && icon("done"));
      if (isCurrent) requestAnimationFrame(() => reveal(chip));
    });
    if (handIn) set(handIn, { class: puzzles.every((_, index) => solved[index]) ? "hand-in primary" : "hand-in" });
  };
}

/**
 * Centres a puzzle in its row. `scrollIntoView` would scroll a host's page as well.
 * @param {HTMLElement} chip
 */
function reveal(chip) {
  const row = chip.parentElement;
  row?.scrollBy(chip.offsetLeft + chip.offsetWidth / 2 - row.scrollLeft - row.clientWidth / 2, 0);
}

/** @param {Handle} game */
function showPupils(game) {
  const { t } = game;
  const choose = (/** @type {string | undefined} */ id) => () => {
    closeDialog(game);
    changePupil(game, id);
  };
  const { id: atWork } = pupilAtWork(game);
  const entries = pupilsOf(game)
    // Those whom a platform has named are reached through it.
    .filter(({ id }) => Number(id))
    .sort((one, other) => Number(one.id) - Number(other.id))
    .map(({ id, name, code }) =>
      button(
        [h("bdi", {}, name || t("pupil.number", { number: id })), h("span", { class: "aside" }, doneCount(game, code))],
        choose(id),
        { class: "entry", "aria-current": id === atWork },
      ),
    );
  const newcomer = button(t("changePupil.new"), choose(undefined), { class: "primary" });
  openDialog(
    game,
    "changePupil",
    h("p", {}, t("changePupil.how")),
    h("div", { class: "pupils" }, ...entries),
    newcomer,
  );
}
