// While a level or a daily puzzle is on the board: its name above it, and a new rule acted out.

import { changeDetector, fill, h } from "../../ui/dom.js";
import { dayInWords } from "./progress.js";

/** @import { Handle } from "../../play/handle.js" */

/** @type {Record<string, string[]>} The moves that the first level of each rule shows. */
const SHOWN = { 1: ["AC"], 25: ["AB", "AC", "AD"], 31: ["AB", "BC", "CB", "BA"], 37: ["AB", "BC", "CA"] };
const [WAIT_MS, MOVE_MS] = [700, 1500];

/** @param {Handle} game */
export function start(game) {
  const [wordsChanged, levelChanged] = [changeDetector(), changeDetector()];
  const heading = h("p", { class: "level", "aria-live": "polite" });
  let timer = 0;

  function follow() {
    const { level, daily, moves } = game.state;
    if (wordsChanged(level, daily, game.words.lang, game.words.hasFeatures)) {
      const [name, line] = describe(game);
      fill(heading, name && h("b", {}, name), name && " ", line);
    }
    if (level && moves && game.remembered().level !== level) game.remember({ level });
    if (!levelChanged(level)) return;
    clearTimeout(timer);
    timer = window.setTimeout(() => mime(SHOWN[String(level)] ?? []), WAIT_MS);
  }

  /** @param {string[]} moves */
  function mime([move, ...rest]) {
    if (!move || game.state.moves > 0) return;
    const [from, to] = [...move].map((peg) => game.constants.PEGS.indexOf(peg));
    game.borrow.mime(from, to);
    game.update();
    timer = window.setTimeout(() => mime(rest), MOVE_MS);
  }

  game.screen.banner.append(heading);
  game.onClose(() => clearTimeout(timer));
  game.follow(follow);
  follow();
}

/**
 * A saved game may have been edited to name a level or a day that there is not.
 * @param {Handle} game
 */
function describe(game) {
  const { state, t, words } = game;
  const key = `level.${state.level}`;
  if (key in words.strings) return [`${state.level}. ${t(key)}`, t(`${key}.about`)];
  if (!state.daily || Number.isNaN(Date.parse(state.daily))) return [];
  return [t("daily"), dayInWords(game, state.daily, { dateStyle: "full" })];
}
