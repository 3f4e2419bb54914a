// Every test gets the release build under a strict policy, and fails if the page throws or logs an error.

import { test as base, expect } from "@playwright/test";
import { Game } from "./game.js";
import { hostPage, STRICT_POLICY, serve } from "./server.js";

export const PHONE = { width: 360, height: 640 };

export const test = base.extend({
  /** Patterns of the console errors that a test brings about on purpose. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find a fixture's needs.
  expectedErrors: ({}, use) => use([]),

  context: async ({ context, expectedErrors }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(String(error.error().stack)));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(context);
    expect(errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)))).toEqual([]);
  },

  /** Starts a host (see `serve`), which lasts for the test. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  startHost: async ({}, use) => {
    const hosts = [];
    await use(async (settings) => {
      hosts.push(await serve(settings));
      return hosts.at(-1);
    });
    for (const host of hosts) host.close();
  },

  site: async ({ startHost }, use) => use(await startHost({ headers: { "content-security-policy": STRICT_POLICY } })),

  /** Opens index.html with a query string, or any full address. */
  open: ({ page, site }, use) =>
    use(async (query = "") => {
      await page.goto(new URL(query, site.url).href);
      return new Game(page).ready();
    }),

  /** Opens a host's page with this body, under no policy. */
  embed: ({ page, startHost }, use) =>
    use(async (body, settings) => {
      const host = await startHost({ pages: { "/host.html": hostPage(body, settings) } });
      await page.goto(`${host.url}host.html`);
      return Object.assign(await new Game(page).ready(), { host });
    }),
});

export { expect };
