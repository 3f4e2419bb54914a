import { expectAccessible } from "./support/game.js";
import { shortestRoute } from "./support/search.js";
import { expect, test } from "./support/test.js";

const KINDS = {
  Classic: { rules: "classic", start: "AAAA", goal: "CCCC" },
  Scramble: { goal: "CCCCC", start: expect.not.stringMatching(/^(.)\1*$/) },
  Pattern: { start: "AAAAA", goal: expect.not.stringMatching(/^(.)\1*$/) },
  Neighbours: { rules: "adjacent", minimum: "26" },
  "One way": { rules: "cyclic", minimum: "21" },
  "Four pegs": { pegs: 4, minimum: "13" },
};

for (const [kind, puzzle] of Object.entries(KINDS)) {
  test(`${kind} starts with one click, and is played by hand`, async ({ open }) => {
    const game = await open("?pegs=4&start=BADC&goal=any");
    await game.press("Puzzles");
    await game.dialog
      .locator(".gallery")
      .getByRole("button", { name: new RegExp(`^${kind}`) })
      .click();
    await game.expectState(puzzle);
    const route = shortestRoute(await game.state());
    await game.dragMoves(route.slice(0, 2));
    await game.keyMoves(route.slice(2));
    await expect(game.status).toHaveText(`Well done! Solved in ${route.length} moves. That is the minimum.`);
  });
}

test("Make your own places disks without letters, shows the minimum, and plays or shares", async ({
  open,
  page,
  site,
}) => {
  const game = await open(`${site.publicUrl}?disks=3`);
  for (const finish of ["Play", "Share"]) {
    await game.press("Puzzles");
    await game.press("Make your own");
    for (const [which, position] of [
      ["Start", "CCA"],
      ["Goal", "AAC"],
    ]) {
      for (const [index, peg] of [...position].entries()) {
        await game.dialog
          .getByRole("group", { name: which })
          .getByLabel(`Disk ${index + 1} on peg ${peg}`)
          .check();
      }
    }
    await expect(game.dialog.getByRole("status")).toHaveText("The minimum is 5.");
    await expectAccessible(page);
    await game.dialog.getByRole("button", { name: finish }).click();
    await game.expectState({ start: "CCA", goal: "AAC" });
  }
  await expect(game.dialog.getByRole("textbox", { name: "Link" })).toHaveValue(/start=CCA&goal=AAC/);
});

test("a design that is closed without being played comes back", async ({ open, page }) => {
  const game = await open("?disks=3");
  const place = game.dialog.getByRole("group", { name: "Start" }).getByLabel("Disk 2 on peg D");
  const reopen = async () => {
    await game.press("Puzzles");
    await game.press("Make your own");
  };
  await reopen();
  await game.dialog.getByLabel("Rules").selectOption("fourPegs");
  await place.check();
  for (const close of [() => page.mouse.click(2, 2), () => page.keyboard.press("Escape")]) {
    await close();
    await expect(game.dialog).toHaveCount(0);
    await reopen();
    await expect(place).toBeChecked();
  }
  await game.dialog.getByRole("button", { name: "Play" }).click();
  await game.expectState({ start: "ADA", pegs: 4 });
});

test("on four pegs, the maker searches once for a goal, and holds the page briefly", async ({ open }) => {
  const game = await open("?pegs=4&start=ABCDABCDAB&goal=DCBADCBADC");
  await game.press("Puzzles");
  await game.press("Make your own");
  /** The least of a few, since other work on the machine only ever adds. */
  const quickestTap = (name) =>
    game.dialog.getByRole("group", { name }).evaluate((group) => {
      const times = [...group.querySelectorAll("input:not(:checked)")].slice(0, 6).map((place) => {
        const began = performance.now();
        place.click();
        return performance.now() - began;
      });
      return Math.min(...times);
    });
  const [goal, start] = [await quickestTap("Goal"), await quickestTap("Start")];
  expect(goal).toBeLessThan(100);
  expect(start).toBeLessThan(goal / 3);
  const said = await game.dialog.getByRole("status").textContent();
  await game.dialog.getByRole("button", { name: "Play" }).click();
  expect(said).toBe(`The minimum is ${(await game.state()).minimum}.`);
});

test("a refusal names the rule", async ({ open }) => {
  const game = await open("?rules=adjacent");
  await game.dragMoves(["AC"]);
  await expect(game.status).toHaveText("Neighbours only: a disk can’t jump from A to C.");
  await open("?rules=cyclic");
  await game.dragMoves(["AB", "BA"]);
  await expect(game.status).toHaveText("One way only: A to B, B to C, C to A.");
  await game.press("Undo");
  await game.expectState({ position: "AAAA" });
});

test("a count that is only a bound is marked, and judges no move", async ({ open }) => {
  const game = await open("?pegs=4&start=ABCDABCDABCDABCA&view=moves");
  await game.expectState({ minimumExact: false, remainingExact: false });
  await expect(game.element.locator(".counter").last()).toContainText("≤");
  await game.keyMoves(["AD"]);
  await expect(game.panel.getByRole("option")).toHaveText(["1 Disk 1: A → D"]);
  await game.press("Step");
  await expect(game.status).toContainText("At most");
});

const BAD_LINKS = {
  "start=ABX": [/start.*no peg “X”/, { position: "AAAA" }],
  "start=ABC&goal=AB": [/goal.*2 disks.*3/, { position: "ABC", goal: "CCC" }],
  "pegs=4&rules=cyclic": [/pegs.*classic rules only/, { pegs: 3, rules: "cyclic" }],
  "moves=ABACACBC": [/moves.*move 3 puts a disk on a smaller one/, { position: "BCAA", moves: "2" }],
};
for (const [link, [message, state]] of Object.entries(BAD_LINKS)) {
  test(`${link} names the cause and still plays`, async ({ open }) => {
    const game = await open(`?${link}`);
    await expect(game.notes).toContainText(message);
    await game.expectState(state);
    await game.press("Step");
    await game.expectState({ assisted: true });
  });
}

test("a start that equals the goal is simply solved", async ({ open }) => {
  const game = await open("?start=ABC&goal=ABC");
  await game.expectState({ solved: true, minimum: "0" });
  await expect(game.status).toContainText("Nothing to do");
});
