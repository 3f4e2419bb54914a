// Chromium, and a host that serves dist/ compressed.

import { readdirSync, readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import { root, say } from "../tools/shell.js";
import { installProbe } from "./probe.js";

/** @import { Browser, Page } from "@playwright/test" */
/** @typedef {{ url: string, requests: string[], pages: Record<string, Buffer>, close: () => void }} Host */

/** Isolation gives the page a clock that counts in 5 µs rather than 100. */
const HEADERS = {
  "content-encoding": "gzip",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

export class Lab {
  /**
   * @param {Browser} browser
   * @param {Host} host
   */
  constructor(browser, host) {
    this.browser = browser;
    this.host = host;
  }

  static async start() {
    // By its address, since the tests have no types for tsc to check.
    const { serve } = await import(new URL("../../tests/browser/support/server.js", import.meta.url).href);
    const lab = new Lab(await chromium.launch(config.use?.launchOptions), await serve({ headers: HEADERS }));
    for (const file of readdirSync(join(root, "dist"), { recursive: true, encoding: "utf8" })) {
      if (/\w\.\w+$/.test(file)) lab.add(file.replaceAll(sep, "/"), readFileSync(join(root, "dist", file)));
    }
    const machine = `${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`;
    say(`Chromium ${lab.browser.version()} on ${machine}`);
    return lab;
  }

  /**
   * Compresses a file ahead of time, so that doing so is not counted as loading.
   * @param {string} file
   * @param {string | Buffer} contents
   */
  add(file, contents) {
    this.host.pages[`/${file}`] = gzipSync(contents);
  }

  /** A page with an empty cache and storage. */
  newPage(locale = "en-GB", mayInstall = false) {
    const serviceWorkers = mayInstall ? "allow" : "block";
    return this.browser.newPage({ viewport: { width: 1920, height: 1080 }, locale, serviceWorkers });
  }

  /**
   * Opens the game with `probe` in its page, for the length of `use`.
   * @template T
   * @param {string} query
   * @param {(page: Page) => Promise<T>} use
   */
  async withGame(query, use) {
    const page = await this.newPage();
    await page.addInitScript(installProbe);
    await page.goto(`${this.host.url}?${query}`);
    await page.evaluate(() => probe.ready);
    const result = await use(page);
    await page.close();
    return result;
  }

  async close() {
    await this.browser.close();
    this.host.close();
  }
}

/**
 * The middle of a peg's column.
 * @param {Page} page
 * @param {number} peg
 */
export async function pegCentre(page, peg) {
  const box = await page.locator("[part=peg]").nth(peg).boundingBox();
  if (!box) throw new Error("The board is not on show.");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
