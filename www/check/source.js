// A program's output, kept in pieces so that no step has to go through all of it.

export const MOST_MEGABYTES = 100;
/** Bytes of a file, or characters of a text. */
export const MOST_SIZE = MOST_MEGABYTES * 2 ** 20;
const PIECE = 2 ** 14;
const LINE_END = /\r\n?|\n/g;
const LONGEST_SHOWN = 200;

/**
 * A byte-order mark or the high bytes of Latin and Cyrillic letters show UTF-16. Windows-1251 has no mark, but hardly
 * any of its letters are valid UTF-8.
 * @param {Uint8Array} bytes
 */
function encodingOf(bytes) {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (second <= 4 && fourth <= 4)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first <= 4 && third <= 4)) return "utf-16be";
  const sample = new TextDecoder().decode(bytes.subarray(0, PIECE));
  const [wide, broken] = [/\P{ASCII}/gu, /\ufffd/g].map((pattern) => sample.match(pattern)?.length ?? 0);
  return broken * 2 > wide ? "windows-1251" : "utf-8";
}

export class Source {
  /** @type {string[]} */
  pieces = [];
  length = 0;
  /** The line ends before each piece, and last of all their total. */
  #lineEnds = [0];
  #split = { index: -1, lines: [""] };

  /**
   * @param {string | Uint8Array} content
   * @returns {Generator<number, Source, undefined>}
   */
  static *read(content) {
    const source = new Source();
    const decoder = typeof content === "string" ? undefined : new TextDecoder(encodingOf(content));
    let held = "";
    for (let at = 0; at < content.length; at += PIECE) {
      const [part, stream] = [content.slice(at, at + PIECE), at + PIECE < content.length];
      const text = held + (typeof part === "string" ? part : decoder?.decode(part, { stream }));
      // Neither a CRLF nor a surrogate pair may be cut in two.
      held = stream && /[\r\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      source.#add(text.slice(0, text.length - held.length));
      yield 0;
    }
    return source;
  }

  get lines() {
    return this.#lineEnds[this.pieces.length] + 1;
  }

  /** About how long it is in UTF-8, rather more than less. */
  get bytes() {
    const sample = this.pieces[this.pieces.length >> 1] || " ";
    return Math.ceil((1.1 * this.length * new TextEncoder().encode(sample).length) / sample.length);
  }

  /**
   * The beginning of a line, without colour codes.
   * @param {number} number from 1
   */
  line(number) {
    const index = this.#lineEnds.findIndex((ends, after) => after > 0 && ends >= number - 1) - 1;
    if (index < 0) return "";
    if (index !== this.#split.index) {
      const overhang = this.pieces[index + 1]?.slice(0, LONGEST_SHOWN) ?? "";
      this.#split = { index, lines: (this.pieces[index] + overhang).split(LINE_END) };
    }
    const line = this.#split.lines[number - 1 - this.#lineEnds[index]] ?? "";
    return line.slice(0, LONGEST_SHOWN).replace(/\p{Control}\[[\d;]*m/gu, "");
  }

  /**
   * A piece with some lines left empty, so that the others keep their numbers.
   * @param {number} index
   * @param {number} after the line before them
   * @param {number} last
   */
  pieceWithout(index, after, last) {
    const [piece, first] = [this.pieces[index], this.#lineEnds[index] + 1];
    if (after === last || first > last || this.#lineEnds[index + 1] < after) return piece;
    const keep = (/** @type {string} */ line, /** @type {number} */ offset) =>
      first + offset > after && first + offset <= last ? "" : line;
    return piece.split(LINE_END).map(keep).join("\n");
  }

  /** @param {string} piece */
  #add(piece) {
    this.#lineEnds.push(this.#lineEnds[this.pieces.length] + (piece.match(LINE_END)?.length ?? 0));
    this.pieces.push(piece);
    this.length += piece.length;
  }
}
