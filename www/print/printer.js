// What goes on paper: a worksheet from the game's own pages, and the board's picture from a host's.

import { fill, h, set } from "../dom.js";
import { pictureSvg } from "../export/picture.js";
import { svgElement, worksheet } from "./worksheet.js";

/** @import { App } from "../app.js" */

export class Printer {
  element = h("div", { class: "paper" });
  /** @type {(() => Node[]) | undefined} What the menu has asked to print. */
  #ordered;
  /** @type {(() => Node | undefined) | undefined} Known once the part that draws QR codes has loaded. */
  pupilsCode;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    app.listen(window, "beforeprint", () => this.#prepare());
    app.listen(matchMedia("print"), "change", ({ matches }) => matches && this.#prepare());
    // Phones return from print() before they have printed, so an order stands until the player is back.
    for (const type of ["pointerdown", "keydown"]) {
      app.listen(window, type, ({ key }) => {
        this.#ordered = undefined;
        // The first half of Ctrl+P gives just enough time to fetch what draws the QR code.
        if (app.page?.isSite && (key === "Control" || key === "Meta")) this.loadSheets().catch(() => {});
      });
    }
  }

  async loadSheets() {
    const sheets = await import("./sheets.js");
    await sheets.prepareCode(this.app);
    return sheets;
  }

  /** @param {() => Node[]} sheet */
  print(sheet) {
    this.#ordered = sheet;
    this.#prepare();
    window.print();
  }

  #prepare() {
    const { app } = this;
    const picture = () => [svgElement(pictureSvg(app))];
    const sheet = this.#ordered ?? (app.page?.isSite ? () => worksheet(app, this.pupilsCode?.()) : picture);
    fill(set(this.element, { lang: app.words.lang, "data-sheet": sheet !== picture }), ...sheet());
  }
}
