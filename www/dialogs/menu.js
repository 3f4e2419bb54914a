// The menu: buttons that had no room, then settings, then pictures and files.

import { button, h, write } from "../dom.js";
import { copyImage, openGameFile, saveGameFile, saveSvg } from "../export/saving.js";
import { closeDialog, openDialog } from "./dialog.js";
import { field, select, tickBox } from "./fields.js";
import { showKeys } from "./keys.js";

/** @import { App } from "../app.js" */

const THEMES = ["auto", "light", "dark", "projector"];

/**
 * @param {App} app
 * @param {[string, string][]} languages each code with the language's own name
 */
export function showMenu(app, languages) {
  /**
   * @param {string} key
   * @param {(app: App) => unknown} action
   */
  const item = (key, action) =>
    button(
      app.t(key),
      () => {
        closeDialog(app);
        action(app);
      },
      { class: "quiet", "data-key": key },
    );
  const prints = app.page && app.offers("export");
  // Started now, so that printing follows its click at once.
  const sheets = prints ? app.printer.loadSheets() : undefined;
  sheets?.catch(() => {});
  const groups = [
    app.frame.stowed().map((action) => item(action.name, action.run)),
    app.offers("settings") && settings(app, languages),
    app.offers("export") && [
      item("saveSvg", saveSvg),
      item("copyImage", copyImage),
      sheets && item("worksheet", () => app.loader.launch(sheets, (part) => part.printWorksheet(app))),
      sheets && app.settings.help && item("answers", () => app.loader.launch(sheets, (part) => part.printAnswers(app))),
    ],
    app.offers("settings") && [
      item("saveGame", saveGameFile),
      item("openGame", openGameFile),
      item("keys", showKeys),
      item("startFresh", () => app.run("startFresh")),
    ],
  ];
  const sections = groups.map((items) => items && items.length > 0 && h("div", { class: "section" }, ...items));
  const dialog = openDialog(app, "menu", ...sections);
  placeBy(dialog, app.frame.header.menu);

  const translate = () => {
    if (!dialog.open) app.followers.delete(translate);
    for (const label of dialog.querySelectorAll("[data-key]"))
      write(label, app.t(label.getAttribute("data-key") ?? ""));
  };
  dialog.querySelector("h2")?.setAttribute("data-key", "menu");
  app.followers.add(translate);
}

/**
 * @param {App} app
 * @param {[string, string][]} languages
 */
function settings(app, languages) {
  const choose = (/** @type {Record<string, string>} */ choice) => {
    app.keeper.remember(choice);
    app.options.choose(choice);
  };
  const theme = select(
    THEMES.map((name) => [name, app.t(`theme.${name}`)]),
    app.settings.theme,
    (theme) => choose({ theme }),
  );
  const language = select(languages, app.words.lang, (lang) => choose({ lang }));
  THEMES.forEach((name, index) => {
    theme.options[index].dataset.key = `theme.${name}`;
  });
  languages.forEach(([lang], index) => {
    language.options[index].lang = lang;
  });
  const hide = (/** @type {boolean} */ hidden) => choose({ minimum: hidden ? "hide" : "show" });
  const rows = Object.entries({
    language: field(app.t("language"), language),
    theme: field(app.t("theme"), theme),
    hideMinimum: app.settings.help && tickBox(app.t("hideMinimum"), !app.settings.showMinimum, hide),
  });
  for (const [key, row] of rows) if (row) row.querySelector("span")?.setAttribute("data-key", key);
  return rows.map(([, row]) => row);
}

/**
 * Puts the menu by its button, as far as the window allows.
 * @param {HTMLElement} dialog
 * @param {Element} opener
 */
function placeBy(dialog, opener) {
  const { right, bottom } = opener.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const within = (/** @type {number} */ place, /** @type {number} */ most) =>
    `${Math.max(8, Math.min(place, most - 8))}px`;
  dialog.style.setProperty("left", within(right - dialog.offsetWidth, clientWidth - dialog.offsetWidth));
  dialog.style.setProperty("top", within(bottom, Math.min(clientHeight, innerHeight) - dialog.offsetHeight));
}
