// The list of moves as a table, for the clipboard or a spreadsheet.

import { inSlices } from "../slices.js";
import { puzzleKey } from "../snapshot.js";
import { fileName } from "./saving.js";
import { copyText, download } from "./transfer.js";

/** @import { App } from "../app.js" */

const MOST_SAVED = 2 ** 20;
/** A copy must be made at once, while the browser still counts the click. */
const MOST_COPIED = 2 ** 14;
const MOVES_AT_A_TIME = 500;

/**
 * @param {App} app
 * @param {bigint | number} skipped
 * @param {number} count
 * @returns {[number, string, string, string | null][]} each move's disk, pegs and mark
 */
export const readMoves = (app, skipped, count) => JSON.parse(app.core.moveRows(String(skipped), count));

/**
 * @param {App} app
 * @param {string} separator
 */
function table(app, separator) {
  const columns = app
    .t("csv.header")
    .split("|")
    .slice(0, app.settings.help ? 5 : 4);
  const marks = Object.fromEntries(["closer", "level", "further"].map((mark) => [mark, app.t(`mark.${mark}`)]));
  const line = (/** @type {unknown[]} */ cells) => `${cells.slice(0, columns.length).join(separator)}\r\n`;
  /** @type {(skipped: number, count: number) => string} */
  const lines = (skipped, count) =>
    readMoves(app, skipped, count)
      .map(([disk, from, to, mark], index) => line([skipped + index + 1, disk, from, to, marks[mark ?? ""]]))
      .join("");
  return { header: line(columns), lines };
}

/**
 * @param {App} app
 * @param {HTMLElement} opener
 * @param {(sentence: string) => void} say
 */
export async function copyMoves(app, opener, say) {
  const { recorded } = app.run("pause");
  if (recorded > MOST_COPIED) return say(app.t("csv.tooLongToCopy", { moves: MOST_COPIED }));
  const { header, lines } = table(app, "\t");
  say(app.t((await copyText(header + lines(0, MOST_COPIED), opener)) ? "copied" : "csv.notCopied"));
}

/**
 * @param {App} app
 * @param {(sentence: string) => void} say
 */
export async function saveMoves(app, say) {
  const { recorded } = app.run("pause");
  if (recorded > MOST_SAVED) return say(app.t("csv.tooLong", { moves: MOST_SAVED }));
  const game = () => `${puzzleKey(app.state)} ${app.snapshot.recorded}`;
  const [began, name] = [game(), fileName(app, "csv", recorded)];
  // Excel takes its separator from the language, and needs the byte-order mark to read UTF-8.
  const { header, lines } = table(app, app.t("csv.separator"));
  function* write() {
    const parts = [new Blob([`\ufeff${header}`])];
    for (let done = 0; done < recorded; done += MOVES_AT_A_TIME) {
      if (game() !== began) return undefined;
      parts.push(new Blob([lines(done, MOVES_AT_A_TIME)]));
      yield (100 * done) / Number(recorded);
    }
    return parts;
  }
  const parts = await inSlices(write(), app.signal, () => say(app.t("csv.writing")));
  if (!parts) return say(app.t("csv.changed"));
  download(new Blob(parts, { type: "text/csv" }), name);
  say("");
}
