// hanoi-offline.html: index.html with every part, language and byte of wasm inside it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { root } from "../tools/shell.js";
import { compileToText, generatedModules } from "./compile.js";
import { languageModules } from "./languages.js";
import { extendedPage } from "./pages.js";

/** Safari 15.4 has no DecompressionStream. */
const INFLATE = `import { inflateSync } from "fflate";
  export default (text) => {
    const letters = atob(text), bytes = new Uint8Array(letters.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
    return inflateSync(bytes);
  }`;

/** Homework files are made from the page as it was before the game changed it. */
const KEEP_PAGE = 'self[Symbol.for("hanoi-tower.file")]=document.documentElement.cloneNode(true);';

/** @type {(contents: Buffer | string) => string} An expression for the bytes. */
const packed = (contents) => `inflate("${deflateRawSync(contents, { level: 9 }).toString("base64")}")`;

/** @type {(name: string, bytes: Buffer) => string} */
const wasm = (_, bytes) => `import("#inflate").then(({ default: inflate }) =>
  new Response(${packed(bytes)}, { headers: { "content-type": "application/wasm" } }))`;

/** @type {(value: unknown) => string} Each part of a language is inflated when it is first imported. */
const packedData = (value) => `import inflate from "#inflate";
  export default JSON.parse(new TextDecoder().decode(${packed(JSON.stringify(value))}))`;

/**
 * @param {string} index
 * @param {string} notices the licences, since the file travels alone
 */
export async function offlinePage(index, notices) {
  const pageFiles = `export const importElement = () => import("./www/element/hanoi-tower.js");
    export { LANGUAGES } from "#languages"`;
  const modules = {
    ...languageModules(packedData),
    "#inflate": INFLATE,
    "#page-files": pageFiles,
    "#python": "export default undefined",
  };
  const script = await compileToText("www/pages/page.js", {
    format: "iife",
    define: { "import.meta.url": '""' },
    plugins: [generatedModules({ modules, wasm })],
  });
  const icon = encodeURIComponent(readFileSync(join(root, "www/pages/icon.svg"), "utf8"));
  return extendedPage(index, {
    head: `<link rel="icon" href="data:image/svg+xml,${icon}"><style>${await compileToText("styles/pages/page.css")}</style>`,
    body: `<!--\n${notices.replaceAll("--", "- -")}-->\n<script>${KEEP_PAGE}${script}</script>\n`,
  });
}
