// The article below the game follows the game's language, and keeps its secrets.

/** @type {Record<string, () => Promise<{ default: string }>>} */
const TRANSLATIONS = {
  ru: () => import("../locales/ru/article.html"),
  bg: () => import("../locales/bg/article.html"),
};

export class Article {
  #lang = "en";
  #spoilers = true;

  /** @param {HTMLElement | null} element */
  constructor(element) {
    this.element = element;
    this.english = element?.innerHTML ?? "";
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
    const translation = await TRANSLATIONS[lang]?.().catch(() => undefined);
    if (lang !== this.#lang) return;
    element.lang = translation ? lang : "en";
    element.innerHTML = translation?.default ?? this.english;
    this.showSpoilers(this.#spoilers);
  }
}
