// The player's language: choosing it, loading its strings and filling them in.

import english from "./locales/en/game.js";

/** @typedef {Record<string, string>} Strings */
/** @typedef {Record<string, string | number | bigint | null | undefined>} Values */
/** @typedef {() => Promise<{ default: Strings }>} Loader */

/**
 * `game` is what play needs, and `extras` is for dialogs and lessons. Bundlers follow only literal imports.
 * @type {Record<string, { name: string, game: Loader, extras: Loader }>}
 */
export const LANGUAGES = {
  en: { name: "English", game: async () => ({ default: english }), extras: () => import("./locales/en/extras.js") },
  ru: { name: "Русский", game: () => import("./locales/ru/game.js"), extras: () => import("./locales/ru/extras.js") },
  bg: { name: "Български", game: () => import("./locales/bg/game.js"), extras: () => import("./locales/bg/extras.js") },
};

/**
 * @param {...unknown} tags such as `ru-RU`, in order of preference
 * @returns {string} the first language that the game speaks
 */
export function chooseLanguage(...tags) {
  const languages = [...tags, ...navigator.languages].map((tag) => String(tag).trim().toLowerCase().split(/[-_]/)[0]);
  return languages.find((language) => Object.hasOwn(LANGUAGES, language)) ?? "en";
}

export class Words {
  /**
   * @param {string} [lang]
   * @param {Strings} [strings]
   */
  constructor(lang = "en", strings = english, hasExtras = false) {
    this.lang = lang;
    this.strings = strings;
    this.hasExtras = hasExtras;
    this.plurals = new Intl.PluralRules(lang);
    const used = /** @type {string[]} */ (this.plurals.resolvedOptions().pluralCategories);
    this.forms = ["zero", "one", "two", "few", "many", "other"].filter((form) => used.includes(form));
    /** @type {(number: number | bigint) => string} */
    this.number = new Intl.NumberFormat(lang).format;
  }

  /**
   * @param {string} lang
   * @param {boolean} [withExtras]
   */
  static async load(lang, withExtras = false) {
    const [game, extras] = await Promise.all([LANGUAGES[lang].game(), withExtras ? LANGUAGES[lang].extras() : null]);
    return new Words(lang, { ...game.default, ...extras?.default }, withExtras);
  }

  /**
   * `{n}` stands for a value, and `{n:move|moves}` for the form of a word that goes with the number n.
   * @param {string} key
   * @param {Values} [values]
   */
  t(key, values = {}) {
    return (this.strings[key] ?? key).replace(/\{(\w+)(?::([^}]*))?\}/g, (_, name, forms) => {
      const value = values[name] ?? "";
      if (typeof value === "string") return value;
      if (forms === undefined) return this.number(value);
      // Plural rules take no bigint, and look only at the last digits of a large number.
      const count = typeof value === "bigint" && value > 1e6 ? Number(value % 1000000n) + 1e6 : Number(value);
      const choices = forms.split("|");
      return choices[this.forms.indexOf(this.plurals.select(count))] ?? choices[choices.length - 1];
    });
  }
}
