// "Put on a website": two snippets, a live preview of them, and the offline file.

import { field, select, tickBox } from "../dialogs/fields.js";
import { fill, h, set } from "../dom.js";
import { folderOf, isOfflineFile, ownFolder } from "./address.js";
import { copyable } from "./copyable.js";
import { iframeSnippet, tagSnippet } from "./links.js";

/** @import { App } from "../app.js" */
/** @import { Settings } from "./links.js" */

const PLAY_CONTROLS = ["disks", "counters", "history", "hint", "step", "solve", "speed"];
/** Further controls, each with the locale key of its name. */
const EXTRAS = { timeline: "timeline", watch: "watch", learn: "learn", puzzles: "puzzles", present: "present" };

/**
 * @param {App} app
 * @param {() => { address: URL | undefined, settings: Settings }} shared what the dialog's first screen has chosen
 */
export function websiteSection(app, shared) {
  const controls = new Set(PLAY_CONTROLS);
  let theme = app.frame.theme;
  const [snippets, preview] = [h("div"), h("div", { class: "preview" })];
  // The preview is not the host's game, so the host must not hear from it.
  for (const type of ["change", "move", "refused", "solved", "error"]) {
    preview.addEventListener(`hanoi-${type}`, (event) => event.stopPropagation());
  }

  function render() {
    if (!element.open) return;
    const { address, settings: puzzle } = shared();
    const settings = { ...puzzle, lang: app.words.lang, theme, controls: [...controls].join(" ") };
    const folder = address && folderOf(address);
    const framed = folder ? new URL("embed.html", folder) : address;
    fill(
      snippets,
      !address && h("p", {}, app.t("website.noAddress")),
      framed && copyable(app, app.t("website.iframe"), iframeSnippet(framed, settings, app.t("title")), 4),
      folder && copyable(app, app.t("website.tag"), tagSnippet(folder, settings), 4),
      offlineFile(app, ownFolder() ?? folder),
    );
    fill(preview, set(document.createElement("hanoi-tower"), settings));
  }

  const extras = Object.entries(EXTRAS).map(([control, key]) =>
    tickBox(app.t(key), false, (ticked) => {
      controls[ticked ? "add" : "delete"](control);
      render();
    }),
  );
  const themes = select(
    ["light", "dark", "projector"].map((name) => [name, app.t(`theme.${name}`)]),
    theme,
    (chosen) => {
      theme = chosen;
      render();
    },
  );
  const element = h(
    "details",
    { ontoggle: render },
    h("summary", {}, app.t("website")),
    h("div", { class: "row" }, field(app.t("theme"), themes)),
    h("fieldset", {}, h("legend", { class: "aside" }, app.t("website.controls")), ...extras),
    snippets,
    h("h3", {}, app.t("website.preview")),
    preview,
  );
  return { element, render };
}

/**
 * @param {App} app
 * @param {URL | undefined} folder
 */
function offlineFile(app, folder) {
  if (isOfflineFile) return h("p", {}, app.t("website.isOffline"));
  const href = folder && new URL("hanoi-offline.html", folder).href;
  const link = h("a", { href, download: true, target: "_blank" }, "hanoi-offline.html");
  return href && h("p", {}, `${app.t("website.offline")} `, link);
}
