// Share: a link and its QR code first, and below them the ways to put the game on a website.

import { openDialog } from "../dialogs/dialog.js";
import { entryRow, field, tickBox } from "../dialogs/fields.js";
import { button, fill, h, set, write } from "../dom.js";
import { saveGameFile } from "../export/saving.js";
import { readAddress } from "../options.js";
import { isPublic, knownAddress, rememberedAddress } from "./address.js";
import { qrCode } from "./code.js";
import { copyable } from "./copyable.js";
import { FOR_PUPILS, linkTo, puzzleOptions } from "./links.js";
import { websiteSection } from "./website.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export async function showShare(app) {
  const known = await knownAddress(app);
  let address = known ?? rememberedAddress(app);
  if (app.signal.aborted) return;
  app.run("pause");
  const puzzle = puzzleOptions(app);
  const game = JSON.parse(app.core.link());
  const { help, showMinimum } = app.settings;
  let [withMoves, forPupils] = [false, !help];
  const settings = () => ({
    ...puzzle,
    // With help off, a link cannot ask for the solver's moves.
    ...(withMoves && { moves: game.moves, at: !forPupils && game.at }),
    ...(forPupils ? FOR_PUPILS : { minimum: !showMinimum && "hide" }),
  });
  const [linkPlace, codePlace] = [h("div"), h("div", { class: "code-place" })];
  const website = websiteSection(app, () => ({ address, settings: settings() }));

  function render() {
    website.render();
    const asFile = (/** @type {string} */ why) => [
      h("p", {}, app.t(why)),
      button(app.t("saveGame"), () => saveGameFile(app)),
    ];
    fill(codePlace);
    if (withMoves && game.moves === null) return fill(linkPlace, ...asFile("share.tooLongForLink"));
    if (!address) return fill(linkPlace);
    const link = linkTo(address, settings());
    const code = qrCode(link, app.t("share.code"));
    const enlarge = button(app.t("share.enlarge"), () => {
      write(enlarge, app.t(dialog.classList.toggle("enlarged") ? "share.shrink" : "share.enlarge"));
    });
    fill(linkPlace, copyable(app, app.t("share.link"), link));
    return code ? fill(codePlace, code, enlarge) : fill(codePlace, ...asFile("share.tooLongForCode"));
  }

  const subject = (/** @type {boolean} */ moves) => {
    const choose = () => {
      withMoves = moves;
      render();
    };
    const attributes = { type: "radio", name: "subject", disabled: moves && game.made === "0" };
    return tickBox(app.t(moves ? "share.game" : "share.puzzle"), !moves, choose, attributes);
  };
  const limit = (/** @type {boolean} */ ticked) => {
    forPupils = ticked;
    render();
  };
  const useAddress = (/** @type {URL} */ typed) => {
    address = typed;
    render();
  };
  const choices = h(
    "div",
    {},
    !known && addressEntry(app, address, useAddress),
    subject(false),
    subject(true),
    tickBox(app.t("share.pupils"), forPupils, limit, { disabled: !help }),
    linkPlace,
  );
  render();
  const dialog = openDialog(app, "share", h("div", { class: "share-link" }, choices, codePlace), website.element);
}

/**
 * Asks where a copy of the game is hosted.
 * @param {App} app
 * @param {URL | undefined} remembered
 * @param {(address: URL) => void} use
 */
function addressEntry(app, remembered, use) {
  const box = h("input", { inputmode: "url", autocapitalize: "off", value: remembered?.href, onchange: submit });
  const verdict = (/** @type {URL} */ address) => (isPublic(address) ? "share.remembered" : "share.localAddress");
  const message = h("p", { role: "status" }, app.t(remembered ? verdict(remembered) : "share.noAddress"));
  function submit() {
    const address = readAddress(box.value);
    set(box, { "aria-invalid": !address });
    write(message, app.t(address ? verdict(address) : "share.badAddress"));
    if (!address) return;
    app.keeper.remember({ address: address.href });
    use(address);
  }
  const entry = entryRow(submit, field(app.t("share.address"), box), button(app.t("share.useAddress"), submit));
  return h("div", { class: "address" }, message, entry);
}
