// hanoi-offline.html: index.html with every part, language and byte of wasm inside it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../tools/shell.js";
import { compile, madeUpModules, squeeze } from "./compile.js";

/**
 * @param {string} index
 * @param {Buffer} wasm
 * @param {string} notices the licences, since the file travels alone
 */
export async function offlinePage(index, wasm, notices) {
  const bytes = `Uint8Array.from(atob("${wasm.toString("base64")}"), (letter) => letter.charCodeAt(0)).buffer`;
  const madeUp = madeUpModules({ wasm: `export default async () => ${bytes}`, address: '""' });
  const script = await compile("www/pages/page.js", { format: "iife", plugins: [madeUp] });
  const icon = encodeURIComponent(readFileSync(join(root, "www/pages/icon.svg"), "utf8"));
  const head = `<link rel="icon" href="data:image/svg+xml,${icon}"><style>${await compile("styles/page.css")}</style>`;
  // Functions, since a replacement string gives `$` a meaning.
  return squeeze(index)
    .replace("<!-- files -->", () => head)
    .replace("</body>", () => `<script>${script}</script>\n<!--\n${notices.replaceAll("--", "- -")}-->\n</body>`);
}
