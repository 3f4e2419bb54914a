// What is fetched before the first move, and how long that takes on a slow link.

import { LANGUAGES } from "../bundle/languages.js";
import { say } from "../tools/shell.js";
import { installProbe } from "./probe.js";
import { median, report } from "./report.js";

/** @import { Lab } from "./lab.js" */

const LINK = { offline: false, latency: 100, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const VISITS = 7;
/** The lightest language, and one of the heaviest. */
const TIMED = ["en", "ru"];
/** A new window keeps a small machine busy for a while. */
const SETTLING_MS = 1000;

/**
 * @param {Lab} lab
 * @param {string} file
 * @param {string} [locale]
 * @param {boolean} [isReturn] the service worker has stored an earlier visit
 */
async function visit(lab, file, locale, isReturn) {
  const page = await lab.newPage(locale, isReturn);
  await page.addInitScript(installProbe);
  if (isReturn) {
    await page.goto(lab.host.url);
    await page.evaluate(() => navigator.serviceWorker.ready);
  }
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

  /** @type {Record<string, { ms: number, bytes: number }[]>} */
  const visits = Object.fromEntries(["empty", "return", ...LANGUAGES].map((page) => [page, []]));
  for (let turn = 0; turn < VISITS; turn += 1) {
    visits.empty.push(await visit(lab, "empty.html"));
    visits.return.push(await visit(lab, "", "en", true));
    for (const lang of turn === 0 ? LANGUAGES : TIMED) visits[lang].push(await visit(lab, "", lang));
  }
  const time = (/** @type {string} */ page) => median(visits[page].map(({ ms }) => ms));
  report("An empty page with one module", { value: time("empty"), unit: "ms", digits: 0 });
  for (const lang of LANGUAGES) {
    report(`Before the first move, ${lang}`, {
      value: visits[lang][0].bytes / 1000,
      unit: "kB gzip",
      must: 100,
      goal: 80,
    });
  }
  for (const lang of TIMED) {
    const ratio = { value: time(lang) / time("empty"), unit: "×", digits: 2, must: 1.6, goal: 1.4 };
    report(`Until playable, ${lang}`, { value: time(lang), unit: "ms", digits: 0 }, ratio);
  }
  const ratio = { value: time("return") / time("empty"), unit: "×", digits: 2, must: 1 };
  report("Until playable, on a return visit", { value: time("return"), unit: "ms", digits: 0 }, ratio);
}
