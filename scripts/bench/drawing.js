// When the board is painted: at once after input, and never without need.

import { say } from "../tools/shell.js";
import { pegCentre } from "./lab.js";
import { report } from "./report.js";

/** @import { Page } from "@playwright/test" */

/** Longer than any motion of a disk. */
const SETTLING_MS = 800;
const WATCHING_MS = 3000;

/** @param {Page} page */
async function answerToInput(page) {
  const [first, second] = [await pegCentre(page, 0), await pegCentre(page, 1)];
  await page.mouse.move(first.x, first.y);
  /** @type {[string, string, () => Promise<unknown>][]} */
  const inputs = [
    ["a press", "pointerdown", () => page.mouse.down()],
    ["a drag", "pointermove", () => page.mouse.move(second.x, second.y)],
    ["a drop", "pointerup", () => page.mouse.up()],
    ["a key", "keydown", () => page.keyboard.press("1")],
    ["a button", "click", () => page.getByRole("button", { name: "Undo" }).click()],
  ];
  for (const [name, type, act] of inputs) {
    await page.waitForTimeout(SETTLING_MS);
    const answer = await page.evaluateHandle((type) => ({ frames: probe.framesToPaint(type) }), type);
    await act();
    const value = await answer.evaluate(({ frames }) => frames);
    report(`From ${name} to the picture`, { value, unit: "frame", digits: 0, must: 1 });
  }
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function countPaints(page, name) {
  await page.waitForTimeout(SETTLING_MS);
  const before = await page.evaluate(() => probe.paints);
  await page.waitForTimeout(WATCHING_MS);
  const value = (await page.evaluate(() => probe.paints)) - before;
  report(name, { value, unit: "frames drawn", digits: 0, must: 0 });
}

/** @param {import("./lab.js").Lab} lab */
export async function measure(lab) {
  say("Drawing");
  await lab.withGame("disks=64", async (page) => {
    await answerToInput(page);
    await countPaints(page, "Idle");
    await page.evaluate(() => {
      probe.game.solve();
      scrollTo(0, document.body.scrollHeight);
    });
    await countPaints(page, "Off screen, during Solve");
  });
}
