// The size budgets.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { stop } from "../tools/shell.js";

const FIRST_LOAD_KB = 120;
const OFFLINE_KB = 600;

/** @param {{ folder: string, firstFiles: string[] }} site */
export function reportWeight({ folder, firstFiles }) {
  const weigh = (/** @type {string[]} */ files) =>
    files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0) / 1000;
  /** @type {Record<string, number>} */
  const weights = { en: weigh(firstFiles) };
  for (const part of readdirSync(join(folder, "parts"))) {
    const lang = /^locales-(\w+)-(game|article)-/.exec(part)?.[1];
    if (lang) weights[lang] = (weights[lang] ?? weights.en) + weigh([`parts/${part}`]);
  }
  const offline = statSync(join(folder, "hanoi-offline.html")).size / 1000;
  const figures = Object.entries(weights).map(([lang, weight]) => `${weight.toFixed(1)} kB (${lang})`);
  console.log(`Fetched before the first move, gzip: ${figures.join(", ")}. The limit is ${FIRST_LOAD_KB} kB.`);
  console.log(`hanoi-offline.html: ${offline.toFixed(0)} kB. The limit is ${OFFLINE_KB} kB.`);
  if (Math.max(...Object.values(weights)) > FIRST_LOAD_KB || offline > OFFLINE_KB)
    stop("The build is over its size limit.");
}
