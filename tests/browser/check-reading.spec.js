// What Check says of output that is easy to misjudge.

import { readFile } from "node:fs/promises";
import { solution } from "./support/game.js";
import { expect, test } from "./support/test.js";

const arrows = (moves) => moves.map(([from, to]) => `${from} -> ${to}\n`).join("");
const LISTS = ["[2, 1] [] []\n", "[2] [1] []\n", "[] [1] [2]\n", "[] [] [2, 1]\n"];

test("check() reads the outputs that students print", async ({ open }) => {
  const game = await open();
  for (const file of ["misread-outputs", "student-styles"]) {
    const { cases } = JSON.parse(await readFile(new URL(`../data/${file}.json`, import.meta.url), "utf8"));
    for (const sample of cases) expect(await game.call("check", sample.text), sample.name).toMatchObject(sample.expect);
  }
});

test("a doubt is worded as one, and a near miss is named", async ({ open }) => {
  const game = await open();
  for (const [text, message, settings = {}] of [
    [LISTS.join(""), /^Right/],
    [LISTS.slice(0, 3).join(""), /^Right so far, but the last move is not shown/],
    ["[3, 2, 1] [] []\n[3, 2] [] [1]\n[3] [2] [1]\n[] [2, 1] [3]\n", /^Can’t tell what happened at line 4/],
    ["0 0 0\n2 0 0\n2 1 0\n1 1 0\n1 1 2\n0 1 2\n0 2 2\n2 2 2\n", /^Not sure how to read this text/],
    [arrows(solution(5)), /^These moves solve 5 disks, not the expected 4\./, { disks: 4 }],
    ['{"format":"hanoi-tower","version":1,"games":[{"moves":"ACABCB"}]}', /^This is a saved game/],
  ]) {
    expect((await game.call("check", text, settings)).message, text).toMatch(message);
  }
});

test("the source line in a traceback is not played", async ({ open }) => {
  const game = await open();
  const traceback = `Traceback (most recent call last):
  File "hanoi.py", line 9, in <module>
    move("A", "C")  # A -> C
  File "hanoi.py", line 4, in move
    A -> C
    ^^^^^^
NameError: name 'A' is not defined
`;
  const report = await game.call("check", arrows(solution(3).slice(0, 5)) + traceback);
  expect(report).toMatchObject({ verdict: "unfinished", moves: 5, line: null });
  expect(report.message).toMatch(/^The output holds an error message at line 6/);
});

test("the hint about odd and even towers needs runs that show it", async ({ open }) => {
  const game = await open("?view=check");
  const bitwise = (disks) => arrows(disks % 2 ? solution(disks) : solution(disks, "A", "B", "C"));
  const check = async (text) => {
    await game.panel.locator("textarea").fill(text);
    await game.press("Check it");
  };
  await check([2, 3, 4].map((disks) => `n = ${disks}\n${bitwise(disks)}`).join(""));
  await expect(game.panel).toContainText("Odd and even towers end on different pegs");
  await check(bitwise(4));
  await expect(game.panel).not.toContainText("Odd and even");
  await expect(game.panel).toContainText("A perfect tower, but on the middle peg");
});
