// Options on their way to the schema in Rust: their names as people type them, and their faults in words.

/** @import { Words } from "./words.js" */

/** @typedef {Record<string, string | null>} Given */
/** @typedef {{ option: string, value: string, cause: string, number?: number, detail?: string }} Fault */

export const PUZZLE_OPTIONS = ["disks", "pegs", "rules", "start", "goal", "moves", "at"];
export const OPTION_NAMES = [
  ...PUZZLE_OPTIONS,
  ..."lang theme speed minimum help controls view readonly autoplay share-url storage-key".split(" "),
];

/**
 * Keeps the pairs that are options, under their proper names.
 * @param {Iterable<[string, unknown]>} pairs
 * @returns {Given}
 */
export function namedOptions(pairs) {
  const bare = (/** @type {string} */ name) => name.toLowerCase().replace(/^(amp;)+|[\s_-]/g, "");
  /** @type {Given} */
  const given = {};
  for (const [typed, value] of pairs) {
    const name = OPTION_NAMES.find((known) => bare(known) === bare(typed).replace("discs", "disks"));
    if (name && value !== undefined) given[name] = value === null ? null : wellFormed(String(value));
  }
  return given;
}

/**
 * Half of a surrogate pair would make the whole JSON text unreadable to Rust.
 * @param {string} text
 */
const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");

/**
 * Reads the address of a hosted copy, with or without `https://` or the name of one of its pages.
 * @param {string} text
 * @param {string} [base] what a relative address is relative to
 * @returns {URL | undefined} the page that opens a game
 */
export function readAddress(text, base) {
  const typed = text.trim();
  const startsWithHost = /^([\p{L}\d-]+(\.[\p{L}\d-]+)+|localhost)(:\d+)?([/?#]|$)/u.test(typed);
  try {
    const address = new URL(startsWithHost && !/^[^/]*\.html?\b/.test(typed) ? `https://${typed}` : typed, base);
    const path = address.pathname.replace(/\/(embed\.html|hanoi-tower\.js)$/i, "/index.html");
    address.pathname = /(\/|\.html?)$/i.test(path) ? path : `${path}/`;
    address.search = address.hash = address.username = address.password = "";
    return /^https?:$/.test(address.protocol) ? address : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Fault} fault
 * @param {Words} words
 */
export function describeFault({ option, value, cause, number, detail }, words) {
  const letters = [...value.slice(0, 200)];
  const shown = letters.length > 40 ? `${letters.slice(0, 40).join("")}…` : value;
  const takes = `takes.${option}` in words.strings ? `takes.${option}` : "takes.oneOf";
  const why = words.t(cause === "illegal" ? `because.${detail}` : takes, { list: detail?.replaceAll(" ", ", ") });
  return words.t("option.wrong", { option, value: shown, cause: words.t(`option.${cause}`, { number, detail, why }) });
}
