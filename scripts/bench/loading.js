// What is fetched before the first move, and how long that takes on a slow link.

import { say } from "../tools/shell.js";
import { installProbe } from "./probe.js";
import { median, report } from "./report.js";

/** @import { Lab } from "./lab.js" */

const LINK = { offline: false, latency: 100, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const VISITS = 7;
/** A new window keeps a small machine busy for a while. */
const SETTLING_MS = 1000;

/**
 * A first visit.
 * @param {Lab} lab
 * @param {string} file
 * @param {string} [locale]
 */
async function visit(lab, file, locale) {
  const page = await lab.newPage(locale);
  await page.addInitScript(installProbe);
  // Starting the browser's process for a site is no part of either page.
  await page.goto(`${lab.host.url}blank.html`);
  await page.waitForTimeout(SETTLING_MS);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", LINK);
  lab.host.requests.length = 0;
  await page.goto(lab.host.url + file, { waitUntil: "commit" });
  const ms = await page.evaluate(() => probe.ready);
  // Long enough for anything that the page asks for unprompted.
  await page.waitForTimeout(400);
  await page.close();
  return { ms, bytes: lab.host.requests.reduce((sum, path) => sum + (lab.host.pages[path]?.length ?? 0), 0) };
}

/** @param {Lab} lab */
export async function measure(lab) {
  say("Loading: 100 ms, 10 Mbit/s, an empty cache");
  lab.add("blank.html", "<!doctype html>");
  lab.add("empty.html", '<!doctype html><script type="module" src="empty.js"></script><hanoi-tower></hanoi-tower>');
  lab.add("empty.js", 'customElements.define("hanoi-tower", class extends HTMLElement {})');

  for (const locale of ["en", "ru", "bg"]) {
    const { bytes } = await visit(lab, "", locale);
    report(`Before the first move, ${locale}`, { value: bytes / 1000, unit: "kB gzip", must: 120, goal: 80 });
  }
  /** @type {number[][]} */
  const [empty, english, russian] = [[], [], []];
  for (let turn = 0; turn < VISITS; turn += 1) {
    empty.push((await visit(lab, "empty.html")).ms);
    english.push((await visit(lab, "")).ms);
    russian.push((await visit(lab, "", "ru")).ms);
  }
  report("An empty page with one module", { value: median(empty), unit: "ms", digits: 0 });
  for (const [lang, times] of Object.entries({ en: english, ru: russian })) {
    const ratio = { value: median(times) / median(empty), unit: "×", digits: 2, must: 1.75, goal: 1.4 };
    report(`Until playable, ${lang}`, { value: median(times), unit: "ms", digits: 0 }, ratio);
  }
}
