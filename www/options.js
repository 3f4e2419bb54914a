// Options on their way to the schema in Rust, under their names as people type them.

/** @typedef {Record<string, string | null>} Given */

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
