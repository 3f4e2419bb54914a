import { pageOf } from "./pages/hook.js";
import { chooseLanguage } from "./words.js";

/**
 * @param {Element} host
 * @param {unknown} option
 * @param {unknown} stored the player's choice
 */
export function languageFor(host, option, stored) {
  return chooseLanguage(option, stored, pageOf(host) ? null : languageAround(host));
}

/**
 * @param {Element} element
 * @returns {string | null | undefined}
 */
function languageAround(element) {
  const parent = element.parentElement ?? /** @type {ShadowRoot | null} */ (element.parentNode)?.host;
  return parent && (parent.getAttribute("lang") ?? languageAround(parent));
}
