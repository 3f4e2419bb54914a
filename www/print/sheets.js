// Printing from the menu: the worksheet with its QR code, and the answers.

import { h } from "../dom.js";
import { goalOf } from "../sentences.js";
import { findAddress } from "../share/address.js";
import { qrCode } from "../share/code.js";
import { FOR_PUPILS, linkTo, puzzleOptions } from "../share/links.js";
import { QUESTIONS, sizesTable, worksheet } from "./worksheet.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export async function prepareCode(app) {
  const address = await findAddress(app);
  app.printer.pupilsCode = () => {
    if (!address || app.state.mode === "demo") return undefined;
    return qrCode(linkTo(address, { ...puzzleOptions(app), ...FOR_PUPILS }), app.t("sheet.scan"));
  };
}

/** @param {App} app */
export function printWorksheet(app) {
  app.run("resume");
  app.printer.print(() => worksheet(app, app.printer.pupilsCode?.()));
}

/** @param {App} app */
export function printAnswers(app) {
  app.run("resume");
  app.printer.print(() => {
    const { state, words } = app;
    const rows = JSON.parse(app.core.tableRows());
    const minimum = (/** @type {number} */ disks) => BigInt(rows[disks - 1].minimum);
    const answer = (/** @type {string} */ question) =>
      h("li", {}, app.t(question), h("p", {}, h("b", {}, app.t(`${question}.answer`, { moves: minimum(10) }))));
    const least = app.t(state.minimumExact ? "won.minimum" : "won.bound", { minimum: state.minimum });
    return [
      h("h2", {}, `${app.t("title")}: ${app.t("answers")}`),
      h("p", {}, `${app.t("caption.disks", { disks: state.disks })}. ${goalOf(state, words)} `, h("b", {}, least)),
      h("p", {}, app.t("sheet.table")),
      sizesTable(app, [["sheet.fewest", (disks) => words.number(minimum(disks))]]),
      h("ol", {}, ...QUESTIONS.map(answer)),
    ];
  });
}
