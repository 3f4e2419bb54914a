// What the card says, and what its buttons do.

import { button, h, icon } from "../../ui/dom.js";
import { starRow } from "../../ui/stars.js";

/** @import { Handle } from "../../play/handle.js" */

/**
 * @param {Handle} game
 * @param {() => void} dismiss
 */
export function makeCard(game, dismiss) {
  const { t, state, snapshot, offers } = game;
  const { stars, minimum } = snapshot;
  const title = t("caption.solved", { moves: state.moves });
  const help = state.assisted ? "win.helped" : !snapshot.ownWork && "win.given";
  // A route that is only the best known is not called the minimum.
  const against = minimum && (state.moves > minimum.moves ? "won.bound" : minimum.exact && "won.perfect");
  const lines = [against && t(against, { minimum: minimum?.moves }), slip(game), help && t(help)];
  const detail = lines.filter(Boolean).join(" ");
  const canReturn = offers("history") || offers("timeline");
  const disks = state.disks + 1;
  const actions = [
    slip(game) && offers("hint") && canReturn && button(t("win.show"), () => showSlip(game)),
    offers("history") && button(t("win.again"), () => game.run("restart")),
    offers("disks") &&
      disks <= game.constants.MOST_DISKS &&
      button(t("win.next", { disks }), () => game.run("resize", disks), { class: "primary" }),
  ];
  return h(
    "div",
    { class: "win", role: "group", "aria-label": title },
    stars !== null && h("div", { class: "win-stars" }, starRow(stars, t("win.stars", { stars }))),
    h("p", { class: "win-title" }, title),
    detail && h("p", { class: "win-detail" }, detail),
    h("div", { class: "win-actions" }, ...(game.settings.readonly ? [] : actions)),
    button(icon("close"), dismiss, { class: "quiet win-close", "aria-label": t("close") }),
  );
}

/**
 * What the card adds to the status line, for a screen reader.
 * @param {Handle} game
 */
export function summary(game) {
  const { stars } = game.snapshot;
  return stars === null ? "" : `${game.t("win.stars", { stars })}. ${slip(game)}`;
}

/** @param {Handle} game */
function slip({ ask, t }) {
  const cost = ask.slipCost();
  return cost ? t("win.slip", { move: ask.firstSlip(), cost }) : "";
}

/**
 * Goes back to just before the slip. Seeking keeps the later moves, so Redo still reaches the win.
 * @param {Handle} game
 */
function showSlip(game) {
  const move = game.ask.firstSlip() ?? 1n;
  const [[played, left, reached]] = game.ask.moveRows(move - 1n, 1);
  game.run("seek", move - 1n);
  const { notice } = game.run("hint");
  game.say(game.t("win.better", { ...notice, move, played, left, reached }));
}
