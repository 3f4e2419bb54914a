// The script of index.html, embed.html and the offline file. It is a classic script, which runs where modules are
// blocked and so can say why.

import { namedOptions } from "../options.js";
import { Article } from "./article.js";
import { foreseeLanguage } from "./foresee.js";
import { PAGE } from "./hook.js";

const game = /** @type {HTMLElement} */ (document.querySelector("hanoi-tower"));
const isSite = !document.documentElement.classList.contains("embed");
const given = namedOptions(new URLSearchParams(location.search));
const article = new Article(document.querySelector("article"));
foreseeLanguage(given.lang);

// A link must not send Share to another site, nor choose where the site keeps its games.
const ignored = isSite ? ["share-url", "storage-key"] : ["share-url"];
for (const [name, value] of Object.entries(given)) {
  if (!ignored.includes(name)) game.setAttribute(name, value ?? "");
}
article.showSpoilers(!("minimum" in given || "help" in given));

/** @type {import("./hook.js").Page} */
const page = {
  isSite,
  follow({ lang, theme, title, spoilers }) {
    Object.assign(document.documentElement, { lang }).dataset.theme = theme;
    document.title = title;
    document.querySelector("h1")?.replaceChildren(title);
    article.showSpoilers(spoilers);
    article.translate(lang);
  },
};
Reflect.set(game, PAGE, page);

if (!isSite && window.parent !== window) {
  for (const event of ["change", "move", "refused", "solved", "error"]) {
    game.addEventListener(`hanoi-${event}`, (event) => {
      const detail = JSON.parse(JSON.stringify(/** @type {CustomEvent} */ (event).detail));
      window.parent.postMessage({ source: "hanoi-tower", type: event.type, detail }, "*");
    });
  }
}

import("../hanoi-tower.js").catch(() => {
  document.head.append(Object.assign(document.createElement("script"), { src: "unloaded.js" }));
});
