// The article below the game follows the game's language, and keeps its secrets.

import { LANGUAGES } from "#page-files";

/** @type {(markup: import("#languages").Markup) => Node | string} */
function build(markup) {
  if (typeof markup === "string") return markup;
  const [tag, attributes, ...children] = markup;
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.map(build));
  return element;
}

export class Article {
  #lang = "en";
  #spoilers = true;
  #sighting;

  /** @param {HTMLElement | null} element */
  constructor(element) {
    this.element = element;
    this.english = [...(element?.childNodes ?? [])];
    // It is below the first screen, so a translation is no part of the first load. It starts on the screen's edge.
    this.#sighting = new Promise((resolve) => {
      const hear = (/** @type {IntersectionObserverEntry[]} */ entries) =>
        entries.some((entry) => entry.isIntersecting) && resolve(true);
      if (element) new IntersectionObserver(hear, { rootMargin: "-2px" }).observe(element);
    });
  }

  /** @param {boolean} shown */
  showSpoilers(shown) {
    this.#spoilers = shown;
    for (const spoiler of this.element?.querySelectorAll("[data-spoiler]") ?? []) {
      spoiler.toggleAttribute("hidden", !shown);
    }
  }

  /** @param {string} lang */
  async translate(lang) {
    const { element } = this;
    if (!element || lang === this.#lang) return;
    this.#lang = lang;
    element.lang ||= "en";
    await this.#sighting;
    const translation = await LANGUAGES[lang]()
      .then((language) => language.article())
      .catch(() => undefined);
    if (lang !== this.#lang) return;
    // After a failure, the next call tries again.
    if (!translation) this.#lang = "en";
    element.lang = translation?.default.length ? lang : "en";
    element.replaceChildren(...(translation?.default.length ? translation.default.map(build) : this.english));
    this.showSpoilers(this.#spoilers);
  }
}
