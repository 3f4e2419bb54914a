// A daily puzzle's result as one line and a link. It has no moves in it, and so gives nothing away.

import { openDialog } from "../../ui/dialog.js";
import { button } from "../../ui/dom.js";
import { copyable } from "../../ui/transfer.js";
import { findAddress } from "./address.js";
import { linkTo } from "./snippets.js";

/** @param {import("../../play/handle.js").Handle} game */
export async function show(game) {
  const { t, state, snapshot } = game;
  const address = await findAddress(game);
  if (game.signal.aborted) return;
  const { stars } = snapshot;
  const line = `${t("title")}, ${state.daily}: ${stars === null ? t("path.solved") : t("win.stars", { stars })}`;
  const text = address ? `${line}\n${linkTo(address, `daily=${state.daily}`)}` : line;
  // It rejects when the player thinks better of it, and where a frame forbids it. The text is there to copy.
  const send = "share" in navigator && button(t("share"), () => navigator.share({ text }).catch(() => {}));
  openDialog(game, "result", copyable(game, t("daily"), text, 3), send);
}
