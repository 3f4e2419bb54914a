// What Set homework needs in order to reach pupils: a link with its code, and the offline file.

import { fill, h } from "../../ui/dom.js";
import { qrCode } from "../../ui/qr-code.js";
import { copyable } from "../../ui/transfer.js";
import { isOfflineFile, knownAddress, ownFolder, rememberedAddress } from "./address.js";
import { addressEntry } from "./address-entry.js";
import { linkTo } from "./snippets.js";

/** @import { Handle } from "../../play/handle.js" */

/** Under this name the offline file keeps itself as it was before the game ran. */
const ITSELF = "hanoi-tower.file";

/**
 * It asks for the game's address if that is not known.
 * @param {Handle} game
 */
export async function linkPanel(game) {
  const known = await knownAddress(game);
  let [address, query] = [known ?? rememberedAddress(game), ""];
  const [link, code] = [h("div"), h("div", { class: "code-place" })];

  function show(options = query) {
    query = options;
    const href = address && linkTo(address, query);
    fill(link, href && copyable(game, game.t("share.link"), href));
    fill(code, href && (qrCode(href, game.t("share.code")) ?? h("p", { class: "aside" }, game.t("assign.noCode"))));
  }

  const useAddress = (/** @type {URL} */ typed) => {
    address = typed;
    show();
  };
  return { elements: [!known && addressEntry(game, address, useAddress), link], code, show };
}

/** @returns {Promise<string | undefined>} its text, unless it cannot be had */
export async function offlineFile() {
  if (isOfflineFile) return `<!doctype html>\n${Reflect.get(self, Symbol.for(ITSELF)).outerHTML}`;
  const folder = ownFolder();
  try {
    const text = folder && (await (await fetch(new URL("hanoi-offline.html", folder))).text());
    // Some servers answer for a missing file with their front page.
    return text?.includes(ITSELF) ? text : undefined;
  } catch {
    return undefined;
  }
}
