// The worksheet. It is part of the first load, since `beforeprint` cannot wait for an import.

import { h } from "../dom.js";
import { pictureSvg } from "../export/picture.js";
import { goalOf } from "../sentences.js";

/** @import { App } from "../app.js" */

export const SIZES = [1, 2, 3, 4, 5, 6, 7];
export const QUESTIONS = ["sheet.grow", "sheet.largest", "sheet.predict", "sheet.formula"];

/** @param {string} text the game's own SVG */
export const svgElement = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

/**
 * @param {App} app
 * @param {[string, (disks: number) => string][]} rows the locale key of each row's heading, and its cells
 */
export function sizesTable(app, rows) {
  const row = (/** @type {typeof rows[0]} */ [key, cell]) =>
    h("tr", {}, h("th", { scope: "row" }, app.t(key)), ...SIZES.map((disks) => h("td", {}, cell(disks))));
  return h("table", {}, row(["disks", String]), ...rows.map(row));
}

/**
 * @param {App} app
 * @param {Node} [code] the QR code of the pupils' link
 */
export function worksheet(app, code) {
  const { state, words } = app;
  const rules = ["rule.one", "rule.top", "rule.classic", ...(state.rules === "classic" ? [] : [`rule.${state.rules}`])];
  const blank = () => "";
  return [
    ...(code ? [h("figure", {}, code, h("figcaption", {}, app.t("sheet.scan")))] : []),
    h("h2", {}, app.t("title")),
    h("p", { class: "blank" }, app.t("sheet.name")),
    h("ul", {}, ...rules.map((rule) => h("li", {}, app.t(rule)))),
    svgElement(pictureSvg(app, [], true)),
    h("p", { class: "blank" }, `${goalOf(state, words)} ${app.t("sheet.took")}`),
    h("p", {}, app.t("sheet.table")),
    sizesTable(app, [
      ["sheet.first", blank],
      ["sheet.fewest", blank],
    ]),
    h("ol", {}, ...QUESTIONS.map((question) => h("li", {}, app.t(question)))),
  ];
}
