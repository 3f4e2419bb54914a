// Saving the picture or the game, and opening a saved game.

import { openDialog } from "../dialogs/dialog.js";
import { h, set } from "../dom.js";
import { pictureBlob, pictureCanvas, pictureSvg } from "./picture.js";
import { download } from "./transfer.js";

/** @import { App } from "../app.js" */

/** The limit on a saved game, which is checked here too so that a huge file is never read. */
const MOST_SAVE_BYTES = 8 << 20;

/**
 * @param {App} app
 * @param {string} extension
 */
export const fileName = ({ state }, extension, moves = state.moves) =>
  `hanoi-${state.disks}-disks-${moves}-moves.${extension}`;

/** @param {App} app */
export async function savePng(app) {
  await pictureBlob(app).then(
    (blob) => savePicture(app, blob, "png"),
    (error) => app.frame.status.say(error.message),
  );
}

/** @param {App} app */
export function saveSvg(app) {
  savePicture(app, new Blob([pictureSvg(app)], { type: "image/svg+xml" }), "svg");
}

/** @param {App} app */
export async function copyImage(app) {
  try {
    // Safari wants the item made during the click, so it gets a promise.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": pictureBlob(app) })]);
    app.frame.status.say(app.t("picture.copied"));
  } catch {
    showPicture(app, "picture.notCopied");
  }
}

/** @param {App} app */
export function saveGameFile(app) {
  download(new Blob([app.core.save(false)], { type: "application/json" }), fileName(app, "json"));
}

/** @param {App} app */
export function openGameFile(app) {
  const open = async () => {
    const file = picker.files?.[0];
    picker.remove();
    if (!file) return;
    const tooLarge = file.size > MOST_SAVE_BYTES;
    const text = tooLarge ? "" : await readText(file).catch(() => "");
    if (app.signal.aborted) return;
    const fault = tooLarge ? `${app.t("save.tooLarge")} ${app.t("save.kept")}` : app.load(text, "player");
    app.frame.notes.show("file", fault ? [fault] : []);
  };
  // Safari loses a picker that is not in the page.
  /** @type {HTMLInputElement} */
  const picker = h("input", {
    type: "file",
    accept: ".json,.txt",
    hidden: true,
    onchange: open,
    oncancel: () => picker.remove(),
  });
  app.frame.element.append(picker);
  picker.click();
}

/**
 * Notepad may have saved it again as UTF-16.
 * @param {File} file
 */
async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
}

/**
 * @param {App} app
 * @param {Blob} blob
 * @param {string} extension
 */
function savePicture(app, blob, extension) {
  download(blob, fileName(app, extension));
  // A sandboxed frame drops a download without a sign, and a frame cannot tell whether it is one.
  if (window.parent !== window) showPicture(app, "picture.notSaved");
}

/**
 * @param {App} app
 * @param {string} why
 */
function showPicture(app, why) {
  if (app.signal.aborted) return;
  const canvas = set(pictureCanvas(app), { role: "img", "aria-label": app.t("title") });
  openDialog(app, "picture", h("p", {}, app.t(why)), canvas);
}
