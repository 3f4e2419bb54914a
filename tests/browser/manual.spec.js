// The links and examples in the manual work.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./support/server.js";
import { expect, test } from "./support/test.js";

const read = (page) => readFileSync(join(ROOT, page), "utf8");

test("every link between pages leads somewhere", () => {
  const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((name) =>
    name.endsWith(".md"),
  );
  const targets = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((link) => join(ROOT, dirname(page), link[1])),
  );
  expect(targets.length).toBeGreaterThan(8);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test("each link of the lesson plans opens without a fault, on a view that applies", async ({ open }) => {
  const links = read("docs/teaching.md").match(/(?<=8080\/)\?[^)]+/g);
  expect(links.length).toBeGreaterThan(8);
  for (const link of links) {
    const game = await open(link);
    await expect(game.notes, link).toBeEmpty();
    await expect(game.panel, link).toBeVisible({ visible: link.includes("view=") });
    await expect(game.element.locator(".misfit:visible"), link).toHaveCount(0);
  }
});

test("the README's tag plays, and the example of a saved game loads", async ({ embed }) => {
  const game = await embed(/```html\n(.*?)```/s.exec(read("README.md"))[1]);
  await game.expectState({ disks: 5 });
  await game.call("load", /```json\n(.*?)```/s.exec(read("docs/architecture.md"))[1]);
  await game.expectState({ position: "ABC", moves: "5" });
});
