// Fetches the likely language beside the game. The element would ask for it a round trip later.

/** @type {Record<string, () => Promise<unknown>>} */
const STRINGS = {
  en: async () => {},
  ru: () => import("../locales/ru/game.js"),
  bg: () => import("../locales/bg/game.js"),
};

/** @param {unknown} option */
export function foreseeLanguage(option) {
  const tags = [option, ...navigator.languages].map((tag) => String(tag).slice(0, 2).toLowerCase());
  // The element makes the real choice, and reports a failure.
  STRINGS[tags.find((tag) => tag in STRINGS) ?? "en"]().catch(() => {});
}
