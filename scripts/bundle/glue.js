// What wasm-bindgen writes, less what the game has no use for. That saves about 1.5 kB of the first load.

const IMPORT_SECTION = 2;
const HEADER_BYTES = 8;
const HASHED_NAME = /\b__wbg_\w+_[0-9a-f]{16}\b/g;

// The stock loader also takes addresses and streams. Even unused, its guess at an address makes esbuild warn.
const GUESS = /new URL\(.*import\.meta\.url\)/;
const STOCK_LOADER = "export { initSync, __wbg_init as default };";
const LOADER = `export default async (bytes) =>
  __wbg_finalize_init((await WebAssembly.instantiate(bytes, __wbg_get_imports())).instance);`;

/**
 * @param {string} glue
 * @param {Buffer} wasm
 */
export function slim(glue, wasm) {
  // Each import's name ends in a hash, which stands in both files and does not compress.
  const names = [...new Set(glue.match(HASHED_NAME))];
  const short = (/** @type {string} */ name) => `i${names.indexOf(name)}`;
  const counted = (/** @type {string} */ name) => encodeSize(name.length) + name;
  return {
    glue: glue.replace(GUESS, "undefined").replace(STOCK_LOADER, LOADER).replace(HASHED_NAME, short),
    wasm: editSection(wasm, IMPORT_SECTION, (section) =>
      names.reduce((edited, name) => edited.replace(counted(name), counted(short(name))), section),
    ),
  };
}

/**
 * @param {Buffer} wasm
 * @param {number} id
 * @param {(section: string) => string} edit takes and gives a character for each byte
 */
function editSection(wasm, id, edit) {
  for (let at = HEADER_BYTES; at < wasm.length; ) {
    const { size, next } = decodeSize(wasm, at + 1);
    if (wasm[at] === id) {
      const section = edit(wasm.toString("latin1", next, next + size));
      const sized = Buffer.from(encodeSize(section.length) + section, "latin1");
      return Buffer.concat([wasm.subarray(0, at + 1), sized, wasm.subarray(next + size)]);
    }
    at = next + size;
  }
  return wasm;
}

/**
 * Sizes are in LEB128: seven bits a byte, lowest first, with the top bit set on all but the last.
 * @param {number} size
 * @returns {string}
 */
function encodeSize(size) {
  return size < 128 ? String.fromCharCode(size) : String.fromCharCode(128 + (size % 128)) + encodeSize(size >> 7);
}

/**
 * @param {Buffer} bytes
 * @param {number} at
 * @returns {{ size: number, next: number }}
 */
function decodeSize(bytes, at) {
  if (bytes[at] < 128) return { size: bytes[at], next: at + 1 };
  const { size, next } = decodeSize(bytes, at + 1);
  return { size: bytes[at] - 128 + size * 128, next };
}
