// From whatever a teacher pastes or drops to marked hand-ins, and a sentence about each thing that is wrong.

import { unzipSync } from "fflate";
import { Marker } from "../../engine/homework.js";
import { fileText } from "../../ui/file-text.js";
import { findCodes, LIMITS } from "./register.js";

/** @import { MarkedHandIn } from "../../engine/types.js" */
/** @import { Handle } from "../../play/handle.js" */

/** @typedef {{ file: string, message: string, before?: string }} Trouble */

/** Forms and platforms export these, and each is a zip. */
const ZIPPED = /\.(zip|xlsx|ods|docx|odt)$/i;
const MOST_BYTES = LIMITS.megabytes * 2 ** 20;
/** A saved mail holds its attachments in base64, and often its text: the end of such a part's headers, and its lines. */
const BASE64_PART = /^(content-transfer-encoding: *base64\r?\n(?:.+\r?\n){0,20}\r?\n)((?:[a-z\d+/=]+(?:\r?\n|$))+)/gim;

/** A code is ASCII, so the part's own character set does not matter. */
const textOf = async (/** @type {Blob} */ file) =>
  (await fileText(file)).replace(BASE64_PART, (_, headers, lines) => `${headers}${atob(lines)}\n`);

/**
 * @param {Handle} game
 * @param {File} file
 * @returns {Promise<[name: string, text: () => Promise<string>][]>} itself, or the files in it
 */
async function contentsOf(game, file) {
  const tooLarge = new RangeError(game.t("marking.tooLarge", LIMITS));
  if (file.size > MOST_BYTES) throw tooLarge;
  if (!ZIPPED.test(file.name)) return [[file.name, () => textOf(file)]];
  let bytes = 0;
  const entries = unzipSync(new Uint8Array(await file.arrayBuffer()), {
    filter({ name, originalSize }) {
      const isText = /\.(txt|csv|tsv|xml|html?|eml|json)$/i.test(name) && !name.startsWith("__MACOSX");
      bytes += isText ? originalSize : 0;
      if (bytes > MOST_BYTES) throw tooLarge;
      return isText;
    },
  });
  if (/zip$/i.test(file.name) && bytes > 0)
    return Object.entries(entries).map(([name, contents]) => [name, () => textOf(new Blob([contents]))]);
  // A word processor may change the style in the middle of a code.
  const words = async () => (await new Blob(Object.values(entries)).text()).replace(/<[^<>]*>/g, " ");
  return [[file.name, words]];
}

/**
 * @param {Handle} game
 * @param {string | File[]} given
 * @param {(percent: number) => void} onProgress
 */
export async function takeIn(game, given, onProgress) {
  /** @type {{ handIns: MarkedHandIn[], troubles: Trouble[] }} */
  const { handIns, troubles } = { handIns: [], troubles: [] };
  const marker = new Marker();

  /** @type {(file: string, text: string) => Promise<void>} */
  async function read(file, text) {
    const { marked, faults } = await findCodes(game, marker, text, file ? undefined : onProgress);
    handIns.push(...marked);
    for (const { line, cause, before } of faults)
      troubles.push({ file, before, message: game.t("marking.line", { line, message: game.t(`code.${cause}`) }) });
    if (marked.length + faults.length === 0) troubles.push({ file, message: game.t("marking.none") });
  }

  /** @type {(file: string) => (error: Error) => void} */
  const report = (file) => (error) =>
    troubles.push({ file, message: error instanceof RangeError ? error.message : game.t("file.unreadable") });

  /** @param {File} file */
  async function readFile(file) {
    for (const [name, text] of await contentsOf(game, file)) await read(name, await text());
  }

  if (typeof given === "string") await read("", given).catch(report(""));
  else {
    for (const [index, file] of given.entries()) {
      if (game.signal.aborted || handIns.length > LIMITS.codes) break;
      await readFile(file).catch(report(file.name));
      onProgress((100 * index) / given.length);
    }
  }
  marker.free();
  return { handIns, troubles };
}
