// The board as a picture that leaves the page.

import { h } from "../dom.js";
import { caption } from "../sentences.js";

/** @import { Picture } from "#core" */
/** @import { App } from "../app.js" */

const PNG_SCALE = 2;

/**
 * Paints a picture, and frees it.
 * @param {Picture} picture
 * @param {number} scale
 */
export function toCanvas(picture, scale) {
  const canvas = h("canvas", {
    width: Math.round(picture.width() * scale),
    height: Math.round(picture.height() * scale),
  });
  const context = canvas.getContext("2d");
  if (context) picture.paint(context, scale);
  picture.free();
  return canvas;
}

/** @param {App} app */
export function pictureCanvas(app) {
  return toCanvas(app.core.picture(caption(app.snapshot, app.words).join("\n"), false), PNG_SCALE);
}

/**
 * @param {App} app
 * @returns {Promise<Blob>}
 */
export function pictureBlob(app) {
  const canvas = pictureCanvas(app);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(app.t("failed.picture")))));
  });
}

/**
 * @param {App} app
 * @param {string[]} [lines] of caption
 */
export function pictureSvg(app, lines = caption(app.snapshot, app.words), atStart = false) {
  const picture = app.core.picture(lines.join("\n"), atStart);
  const text = picture.svg(lines.join(". ") || app.t("title"));
  picture.free();
  return text;
}
