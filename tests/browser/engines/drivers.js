// Firefox and WebKit as the system has them. Playwright drives only its own patched builds, so these go by WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { which } from "../../../scripts/tools/shell.js";

export const ENGINES = {
  Firefox: {
    needs: [["geckodriver"], ["firefox", "firefox-esr"]],
    command: (port) => ["geckodriver", `--port=${port}`],
    capabilities: (home) => ({
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: {
          "browser.download.folderList": 2,
          "browser.download.dir": home,
          "browser.download.alwaysOpenPanel": false,
          "intl.accept_languages": "en-GB",
          "network.proxy.type": 0,
        },
      },
    }),
  },
  WebKit: {
    needs: [["WebKitWebDriver"], ["xvfb-run"]],
    command: (port) => ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`],
    capabilities: () => ({}),
  },
};

export const missingPrograms = (engine) => engine.needs.filter((names) => !which(...names)).map(([name]) => name);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser that keeps its files in `home`. `send` takes the commands of https://www.w3.org/TR/webdriver2/. */
export async function startBrowser(engine, home) {
  const port = await freePort();
  const [program, ...words] = engine.command(port);
  const folders = { XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, TMPDIR: home };
  // In a group of its own, so that the X server and the browser end with it.
  const driver = spawn(program, words, {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, ...folders, LANGUAGE: "en_GB" },
  });
  const ended = once(driver, "exit");
  const end = () => driver.exitCode === null && driver.signalCode === null && process.kill(-driver.pid);
  process.once("exit", end);

  async function request(method, path, body) {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => request("GET", "/status")).toPass({ timeout: 60_000 });
  const { sessionId, capabilities } = await request("POST", "/session", {
    capabilities: { alwaysMatch: engine.capabilities(home) },
  });
  return {
    version: capabilities.browserVersion,
    send: (path, body) => request(body ? "POST" : "GET", `/session/${sessionId}/${path}`, body),
    async close() {
      await request("DELETE", `/session/${sessionId}`).finally(end);
      await ended;
    },
  };
}
