// Trunk's post-build hook. It turns the wasm, its glue and www/ into the files of dist/.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { slim } from "./bundle/glue.js";
import { licences } from "./bundle/licences.js";
import { offlinePage } from "./bundle/offline.js";
import { Site } from "./bundle/site.js";
import { writeTypes } from "./bundle/types.js";
import { reportWeight } from "./bundle/weight.js";
import { root, stop } from "./tools/shell.js";

const staging = process.env.TRUNK_STAGING_DIR ?? stop("Trunk runs this script: use `npm run build`.");
const read = (/** @type {string[]} */ ...path) => readFileSync(join(...path), "utf8");

// The glue is a source for the bundler and for tsc.
const { glue, wasm } = slim(read(staging, "hanoi.js"), readFileSync(join(staging, "hanoi_bg.wasm")));
const sources = join(root, "target", "glue");
mkdirSync(sources, { recursive: true });
writeFileSync(join(sources, "hanoi.js"), glue);
writeFileSync(join(sources, "hanoi.d.ts"), read(staging, "hanoi.d.ts"));
writeFileSync(join(sources, "hanoi.wasm"), wasm);
for (const file of ["hanoi.js", "hanoi.d.ts", "hanoi_bg.wasm", "hanoi_bg.wasm.d.ts"]) {
  rmSync(join(staging, file), { force: true });
}

const index = read(staging, "index.html");
const site = new Site(staging, wasm);
await site.write({ "index.html": index, "embed.html": read(root, "www", "pages", "embed.html") });
const notices = licences();
writeFileSync(join(staging, "LICENSE.txt"), notices);
writeFileSync(join(staging, "hanoi-offline.html"), await offlinePage(index, wasm, notices));
mkdirSync(join(staging, "examples"), { recursive: true });
const example = join("examples", "article.html");
writeFileSync(join(staging, example), read(root, example).replaceAll("../dist/", "../"));
writeTypes(staging);
reportWeight(site);
