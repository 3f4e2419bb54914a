// esbuild, as both the site and the offline file use it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../tools/shell.js";

/**
 * @param {string} entry a path from the project's root, or a full one
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function compile(entry, options) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    alias: { "#core": join(root, "target", "glue", "hanoi.js") },
    bundle: true,
    charset: "utf8",
    format: "esm",
    minify: true,
    target: ["safari15.4", "chrome100", "firefox100"],
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/** @param {string} html */
export const squeeze = (html) => html.replace(/\n\s+/g, "\n");

/**
 * The modules that www/bundled.d.ts declares.
 * @param {object} recipes
 * @param {string} recipes.wasm the source of `#wasm`
 * @param {string} recipes.address an expression for `#script-address`
 * @param {(css: string, path: string) => string} [recipes.sheetAddress] an expression for a style sheet's file
 * @returns {import("esbuild").Plugin}
 */
export function madeUpModules({ wasm, address, sheetAddress }) {
  return {
    name: "made-up modules",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^#(wasm|script-address)$/ }, ({ path }) => ({ path, namespace: "made-up" }));
      onLoad({ filter: /./, namespace: "made-up" }, ({ path }) => ({
        contents: path === "#wasm" ? wasm : `export default ${address}`,
      }));
      onLoad({ filter: /\.html$/ }, ({ path }) => ({ contents: squeeze(readFileSync(path, "utf8")), loader: "text" }));
      onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const css = await compile(path);
        const url = sheetAddress ? `, url: () => ${sheetAddress(css, path)}` : "";
        return { contents: `export default { text: ${JSON.stringify(css)}${url} }`, loader: "js" };
      });
    },
  };
}
