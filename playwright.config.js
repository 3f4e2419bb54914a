import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/tools/testing.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: process.env.CI ? "list" : "line",
  use: {
    // app.spec.js allows it. Elsewhere it would answer in the place of a host that a test has made to fail.
    serviceWorkers: "block",
    locale: "en-GB",
    viewport: { width: 1280, height: 720 },
    launchOptions: {
      executablePath: findChromium(),
      args: [
        ...["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
        // Names under .test stand for public sites. They lead to the tests' own server, and no other name leads anywhere.
        "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
        "--no-proxy-server",
      ],
    },
  },
});
