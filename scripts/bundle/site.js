// The hosted files. What hanoi-tower.js needs is in parts/, named by its contents, so that a browser never mixes two
// releases.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, extname, join, relative, resolve } from "node:path";
import { minify } from "terser";
import { root } from "../tools/shell.js";
import { compile, madeUpModules, squeeze } from "./compile.js";

const ELEMENT = join(root, "www", "hanoi-tower.js");

export class Site {
  /** @type {Map<string, Promise<string>>} The file of each source that loads on first use. */
  parts = new Map();

  /**
   * @param {string} folder
   * @param {Buffer} wasm
   */
  constructor(folder, wasm) {
    this.folder = folder;
    mkdirSync(join(folder, "parts"), { recursive: true });
    this.wasm = this.#addPart("core.wasm", wasm);
    /** @type {string[]} What index.html fetches in any language. */
    this.firstFiles = ["index.html", "hanoi-tower.js", this.wasm];
  }

  /** @param {Record<string, string>} pages */
  async write(pages) {
    // Terser finds a little more than esbuild, which counts in the first load.
    const element = await minify(await this.#compile(ELEMENT, "./parts/"), { module: true, compress: { passes: 3 } });
    writeFileSync(join(this.folder, "hanoi-tower.js"), element.code ?? "");
    const script = await this.#compile(join(root, "www/pages/page.js"), "./parts/", "iife");
    // In a sandbox a classic script counts as foreign, and then has no address of its own to import from.
    writeFileSync(join(this.folder, "page.js"), script.replace(/import\((".*?")\)/g, "import(new URL($1,location))"));
    writeFileSync(join(this.folder, "unloaded.js"), await compile("www/pages/unloaded.js", { format: "iife" }));
    writeFileSync(join(this.folder, "page.css"), await compile("styles/page.css"));
    writeFileSync(join(this.folder, "icon.svg"), readFileSync(join(root, "www/pages/icon.svg")));
    this.firstFiles.push("page.js", "page.css", "icon.svg");
    const files = `<link rel="icon" href="icon.svg">
      <link rel="stylesheet" href="page.css">
      <link rel="modulepreload" href="hanoi-tower.js">
      <link rel="preload" href="${this.wasm}" as="fetch" crossorigin>
      <script defer src="page.js"></script>`;
    for (const [name, html] of Object.entries(pages)) {
      writeFileSync(join(this.folder, name), squeeze(html.replace("<!-- files -->", files)));
    }
  }

  /**
   * @param {string} name
   * @param {string | Buffer} contents
   */
  #addPart(name, contents) {
    const hash = createHash("sha256").update(contents).digest("hex").slice(0, 8);
    const file = `parts/${basename(name, extname(name))}-${hash}${extname(name)}`;
    writeFileSync(join(this.folder, file), contents);
    return file;
  }

  /**
   * Each part is bundled alone. Shared chunks would cost the first load a round trip, to save a few small helpers.
   * @param {string} source
   */
  #part(source) {
    const name = relative(join(root, "www"), source)
      .replace(/\.\w+$/, "")
      .replace(/\W/g, "-");
    const part =
      this.parts.get(source) ?? this.#compile(source, "./").then((code) => this.#addPart(`${name}.js`, code));
    this.parts.set(source, part);
    return part;
  }

  /**
   * @param {string} source
   * @param {string} toParts the way from the compiled file to parts/
   * @param {"esm" | "iife"} [format]
   * @returns {Promise<string>}
   */
  #compile(source, toParts, format = "esm") {
    // A host's bundler follows only literal addresses.
    const address = (/** @type {string} */ file) => `new URL("${toParts}${basename(file)}", import.meta.url)`;
    const madeUp = madeUpModules({
      wasm: `export default () => fetch(${address(this.wasm)}).then((reply) => (reply.ok ? reply.arrayBuffer() : undefined))`,
      address: "import.meta.url",
      sheetAddress: (css, path) => address(this.#addPart(path, css)),
    });
    /** @type {import("esbuild").Plugin} */
    const onFirstUse = {
      name: "parts that load on first use",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
          if (kind !== "dynamic-import") return undefined;
          const part = resolve(resolveDir, path);
          const file = part === ELEMENT ? "./hanoi-tower.js" : toParts + basename(await this.#part(part));
          return { path: file, external: true };
        }),
    };
    return compile(source, { format, plugins: [madeUp, onFirstUse] });
  }
}
