import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { expectAccessible, solution } from "./support/game.js";
import { expect, PHONE, test } from "./support/test.js";

const arrows = (moves) => moves.map(([from, to]) => `${from} -> ${to}\n`).join("");
const DETOUR = arrows(["AC", "AB", "CA", "AB", ...solution(3).slice(3)]);
const ILLEGAL = `Hanoi\n\n${arrows(["AC", "AB", "CB", "AB", "BA"])}`;
const RIGHT = "Right, and the shortest possible: 3 disks in 7 moves.";

const box = (game) => game.panel.locator("textarea");
const verdict = (game) => game.panel.locator(".finding");
const rows = (game) => game.panel.getByRole("listbox").getByRole("option");
const currentRow = (game) => game.panel.getByRole("listbox").getByRole("option", { selected: true });
const choose = (game, buffer) =>
  game.panel.locator("[type=file]").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });

async function check(game, text) {
  await box(game).fill(text);
  await game.press("Check it");
}

/** Gives the box a solution in one paste, and says whether the page kept it from the browser's own handling. */
const pasteSolution = (game, disks) =>
  box(game).evaluate((area, disks) => {
    const solve = (n, from, to, via) =>
      n === 0
        ? ""
        : `${solve(n - 1, from, via, to)}Move disk ${n} from ${from} to ${to}\n${solve(n - 1, via, to, from)}`;
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", solve(disks, "A", "C", "B"));
    return !area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, disks);

test("check() gives the samples their reports, and leaves the board alone", async ({ open }) => {
  const game = await open("?moves=AB");
  const [before, heard] = [await game.state(), await game.listen()];
  const { cases } = JSON.parse(await readFile(new URL("../data/move-lists.json", import.meta.url), "utf8"));
  for (const sample of cases) expect(await game.call("check", sample.text), sample.name).toMatchObject(sample.expect);
  expect([await game.state(), await heard()]).toEqual([before, []]);
});

test("check() takes settings, speaks the player's language and refuses nonsense", async ({ open }) => {
  const game = await open("?lang=ru");
  const middle = arrows(solution(2, "A", "B", "C"));
  expect(await game.call("check", middle, { goal: " b " })).toEqual({
    ...{ verdict: "shortest", disks: 2, moves: 3, endPeg: "B", reachedGoal: true, line: null },
    message: "Верно, и короче не бывает: 2 диска за 3 хода.",
  });
  expect(await game.call("check", middle, { goal: "any" })).toMatchObject({ reachedGoal: true });
  expect(await game.call("check", middle, { disks: "3" })).toMatchObject({ verdict: "unfinished", disks: 3 });
  await expect(game.call("check", middle, { disks: 65 })).rejects.toThrow("от 1 до 64");
  await expect(game.call("check", middle, { goal: "D" })).rejects.toThrow("A, B, C или any");
  await expect(game.call("check", 7)).rejects.toThrow("в виде строки");
});

test("each verdict is one plain sentence, with what else needs saying", async ({ open }) => {
  const game = await open();
  for (const [text, message] of [
    [DETOUR, /^Right, but 1 move too long: 8 instead of 7\.$/],
    [arrows(solution(3).slice(0, 5)), /^Unfinished: after 5 legal moves, the tower of 3 disks is not yet on C\.$/],
    [ILLEGAL, /^Illegal at line 6, move 4: disk 3 can’t go on disk 1, which is smaller\.$/],
    ["1 3\n2 1\n3 2\n1 2\n", /^Illegal at line 2, move 2: peg B \(“2”\) has no disk to move\./],
    [
      arrows(solution(4, "A", "B", "C")),
      /^A perfect tower, but on the middle peg, B, and not on C: 4 disks in 15 moves\.$/,
    ],
    [arrows(solution(3).map(([from, to]) => to + from)), /printed the wrong way round/],
    ["3 1\n2 1\n2 3\n3 1\n1 2\n3 2\n3 1\n", /^Illegal.* names its target first, the verdict is: right/],
    ["A -> C\nA -> B\nC ->\nA -> C\nB -> A\n", /^Line 3 is among the moves, but can’t be read as one\./],
    ["Segmentation fault", /^No moves could be found in this text\. Lines such as/],
    ["Move disk 4000000000 from A to C", /^Line 1 names a disk above 64/],
  ]) {
    expect((await game.call("check", text)).message).toMatch(message);
  }
});

const PYTHON = `def hanoi(n, a, b, c):
    if n == 1:
        print("Move disk 1 from", a, "to", c)
        return
    hanoi(n - 1, a, c, b)
    print("Move disk", n, "from", a, "to", c)
    hanoi(n - 1, b, a, c)
`;
const TRACEBACK = `Traceback (most recent call last):
  File "hanoi.py", line 9, in <module>
    hanoi(3, "A", "B", "C")
  File "hanoi.py", line 5, in hanoi
    hanoi(n - 1, a, c, b)
  [Previous line repeated 995 more times]
RecursionError: maximum recursion depth exceeded
`;
const sentences = (moves, smallest = 1) =>
  moves
    .map(([from, to], index) => `Move disk ${smallest + Math.log2((index + 1) & ~index)} from ${from} to ${to}\n`)
    .join("");

test("an error message leads, since the moves before it may not be all", async ({ open }) => {
  const game = await open();
  const frames = "\tat Hanoi.move(Hanoi.java:4)\n".repeat(1024);
  for (const print of [arrows, sentences]) {
    for (const error of [
      TRACEBACK,
      `Exception in thread "main" java.lang.StackOverflowError\n${frames}`,
      "Segmentation fault (core dumped)\n",
      "thread 'main' has overflowed its stack\n",
    ]) {
      expect((await game.call("check", print(solution(3).slice(0, 3)) + error)).message, error.slice(0, 30)).toBe(
        "The output holds an error message at line 4, so the program may have stopped early. It printed 3 legal moves.",
      );
    }
  }
  expect((await game.call("check", ILLEGAL + TRACEBACK)).message).toMatch(/^Illegal at line 6.* error message/);
  const calm = `${arrows(solution(3))}Errors: 0\nProcess finished with exit code 0\n`;
  expect((await game.call("check", calm)).message).toBe(RIGHT);
});

test("source code is told from what it prints", async ({ open }) => {
  const game = await open();
  for (const code of [
    PYTHON,
    `${PYTHON}\nhanoi(3, "A", "B", "C")\n`,
    'void hanoi(int n, char a, char b, char c) {\n  if (n == 1) printf("%c -> %c\\n", a, c);\n}\n',
    'function hanoi(n, a, b, c) {\n  // from A to C\n  if (n) console.log(a + " -> " + c);\n}\n',
    'print("Move disk 1 from", a, "to", c)',
  ]) {
    expect(await game.call("check", code), code).toMatchObject({
      verdict: "unreadable",
      message: "This looks like a program’s source code. Run it, and paste what it prints.",
    });
  }
  expect((await game.call("check", PYTHON + sentences(solution(3)))).message).toContain(RIGHT);
  const spoiled = sentences(["AC", "AC", ...solution(3).slice(2)]);
  expect((await game.call("check", PYTHON + spoiled)).message).toMatch(/^Illegal at line 9/);
});

test("a tower of another size, or one that is taken apart again, is said to be that", async ({ open }) => {
  const game = await open();
  const said = async (text, settings) => (await game.call("check", text, settings)).message;
  const three = sentences(solution(3));
  expect(await said(`Number of disks: 3\n${sentences(solution(4), 0)}`)).toMatch(
    /^The text says 3 disks, but the moves are for 4\. The moves include a disk 0\./,
  );
  expect(await said(`Number of disks: 5\n${three}`)).toMatch(/^The text says 5 disks, but the moves are for 3\./);
  expect(await said(`${three}Move disk 1 from C to A\n`)).toBe(
    "The tower is on C after move 7, but the program goes on: 1 more move takes it apart.",
  );
  expect(await said(`${three}Move disk 1 from A to C\n`)).toMatch(/^Illegal.* already on C after move 7\.$/);
  expect(await said(three, { disks: 4 })).toMatch(/^Unfinished.* These moves are a perfect solution for 3 disks\./);
  await game.call("configure", { minimum: "hide" });
  expect(await said(three, { disks: 4 })).toMatch(/^Unfinished.* These moves do solve 3 disks\./);
});

test("after a check the box shows whole lines, from the first", async ({ open, page }) => {
  const game = await open("?view=check");
  await box(game).fill(sentences(solution(4)));
  for (const key of ["A", "X", "V"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  await expect(verdict(game)).toContainText("4 disks in 15 moves");
  const lines = (area) => [area.scrollTop, area.clientHeight / Number.parseFloat(getComputedStyle(area).lineHeight)];
  await expect.poll(() => box(game).evaluate(lines)).toEqual([0, expect.closeTo(3, 1)]);
});

test("a second paste takes the place of the first, unless a part is selected", async ({ open, page }) => {
  const game = await open("?view=check");
  const keys = async (...letters) => {
    for (const letter of letters) await page.keyboard.press(`ControlOrMeta+${letter}`);
  };
  await box(game).fill(arrows(solution(3)));
  await keys("A", "C");
  await check(game, ILLEGAL);
  await expect(verdict(game)).toContainText("Illegal");
  for (const _ of ["mended", "again"]) {
    await box(game).click();
    await keys("V");
    await expect(verdict(game)).toHaveText(RIGHT);
    await expect(box(game)).toHaveValue(arrows(solution(3)));
  }
  await check(game, "Hanoi\nmoves");
  await box(game).evaluate((area) => area.setSelectionRange(6, 11));
  await box(game).press("ControlOrMeta+V");
  await expect(box(game)).toHaveValue(`Hanoi\n${arrows(solution(3))}`);
});

test("a long text that is hopeless is refused by its beginning", async ({ open }) => {
  const game = await open();
  const message = (piece, times) =>
    game.element.evaluate(
      async (game, [piece, times]) => (await game.check(piece.repeat(times))).message,
      [piece, times],
    );
  expect(await message("x", 9e7)).toMatch(/^Line 1 is very long/);
  expect(await message("\0\x01ELF", 2e6)).toMatch(/^This is not plain text/);
  expect(await message("x", 100 * 2 ** 20 + 1)).toBe("This is too large to check: the limit is 100 MB.");
});

test("a pasted list borrows the board, is followed by its listing, and gives the game back", async ({ open, page }) => {
  const game = await open("?view=check&moves=AB");
  await box(game).fill(`Hanoi\n${arrows(solution(3))}`);
  for (const key of ["A", "X", "V"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  await expect(verdict(game)).toHaveText(RIGHT);
  await expect(game.panel).toContainText("Read as: 3 disks; pegs A, B, C; 1 line skipped.");
  await game.expectState({ mode: "demo", disks: 3, moves: "0" });
  await game.press("Step");
  await game.press("Step");
  await expect(currentRow(game)).toHaveText("3 A -> B A → B");
  await rows(game).nth(2).click();
  await game.expectState({ position: "BBA" });
  await game.call("configure", { speed: 100 });
  await expect(game.button("Play")).toHaveCount(1);
  await game.press("Play");
  await game.expectState({ solved: true, playing: false });
  await game.press("Back to my game");
  await game.expectState({ mode: "play", position: "BAAA" });
  await rows(game).first().click();
  await game.expectState({ mode: "demo", position: "CAA" });
  await game.press("All lessons");
  await game.press(/^Moves /);
  await game.expectState({ mode: "play", position: "BAAA" });
  await game.press("All lessons");
  await game.press(/^Check /);
  await expect(verdict(game)).toHaveText(RIGHT);
});

test("one click shows the first illegal or wasteful move on the board", async ({ open }) => {
  const game = await open("?view=check");
  const hasWarningInk = () =>
    game.board.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xff2b37b3);
    });
  for (const [text, button, position, row, status] of [
    [ILLEGAL, "Show the illegal move", "BBA", /^6 A -> B.*illegal/s, /^Illegal at line 6/],
    [DETOUR, "First wasteful move", "CBA", /^3 C -> A.*wasteful/s, /^Move 3, on line 3, is legal, but/],
  ]) {
    await check(game, text);
    await expect.poll(hasWarningInk).toBe(false);
    await game.press(button);
    await game.expectState({ position });
    await expect(currentRow(game)).toHaveText(row);
    await expect(game.status).toHaveText(status);
    await expect.poll(hasWarningInk).toBe(true);
  }
  await game.press("Back to my game");
  await expect.poll(hasWarningInk).toBe(false);
});

test("a link sets what is expected, and the player can correct it", async ({ open }) => {
  const game = await open("?view=check&disks=4");
  const disks = game.panel.getByLabel("Disks");
  await check(game, arrows(solution(3)));
  await expect(verdict(game)).toContainText("the tower of 4 disks is not yet on C");
  await disks.fill("100");
  await disks.press("Enter");
  await expect(game.panel).toContainText("from 1 to 64");
  await disks.fill("");
  await disks.press("Enter");
  await expect(verdict(game)).toHaveText(RIGHT);
  await game.panel.getByLabel("Goal").selectOption("B");
  await expect(verdict(game)).toContainText("but on peg C, and not on B");
  await game.expectState({ goal: "BBB" });
});

test("each run of a loop is reported and can be played", async ({ open }) => {
  const game = await open("?view=check");
  await check(game, `n = 1\n${arrows(["AC"])}n = 2\n${arrows(["AB", "AB", "BC"])}n = 3\n${arrows(solution(3))}`);
  await expect(verdict(game)).toContainText("Illegal at line 5");
  await expect(game.panel).toContainText("The text holds 3 runs, and 1 needs a look.");
  await expect(game.panel.getByRole("group", { name: "Runs" }).getByRole("button")).toHaveText([
    "1 disk: right",
    "2 disks: illegal",
    "3 disks: right",
  ]);
  await game.press("3 disks: right");
  await expect(verdict(game)).toHaveText(RIGHT);
  await expect(rows(game).first()).toHaveText(/^8 /);
  await game.expectState({ mode: "demo", disks: 3 });
});

test("a hidden minimum stays hidden", async ({ open }) => {
  const game = await open("?view=check&minimum=hide");
  await check(game, DETOUR);
  await expect(verdict(game)).toHaveText("Right, but it can be done in fewer than 8 moves.");
  await game.press("Reveal");
  await expect(verdict(game)).toContainText("8 instead of 7");
  expect(await box(game).inputValue()).toBe(DETOUR);
});

test("files are read as people save them", async ({ open }) => {
  const game = await open("?view=check");
  const cyrillic = (moves) => moves.map((move) => [...move].map((peg) => "АБВ"["ABC".indexOf(peg)]));
  const lines = cyrillic(solution(3)).map(([from, to]) => `Перенести с ${from} на ${to}`);
  const table = cyrillic(solution(3)).map(([from, to], index) => `${index + 1};"${to}";"${from}"`);
  const text = `${lines.join("\r\n")}\r\n`;
  const windows1251 = (text) => Buffer.from([...text].map((letter) => letter.charCodeAt(0) % 0x350));
  for (const [name, bytes] of Object.entries({
    "UTF-8 with a mark": Buffer.from(`\ufeff${text}`),
    "a PowerShell redirect": Buffer.from(`\ufeff${text}`, "utf16le"),
    "UTF-16 without a mark": Buffer.from(text, "utf16le"),
    "big-endian UTF-16": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    "Windows-1251": windows1251(text),
    "old Mac line ends and blank rows": Buffer.from(lines.join("\r\r")),
    "a titled sheet": windows1251(`Ханойская башня;;\r\n;;\r\nХод;Куда;Откуда\r\n${table.join("\r\n")}\r\n;;\r\n`),
  })) {
    await check(game, "nothing");
    await choose(game, bytes);
    await expect(verdict(game), name).toHaveText(RIGHT);
    await expect(game.panel, name).toContainText("pegs А, Б, В;");
  }
  await choose(game, gzipSync(await readFile(new URL("../data/programs.json", import.meta.url))));
  await expect(verdict(game)).toContainText("This is not plain text");
  await game.expectState({ mode: "play" });
});

test("a dropped file is checked, unless it is over the limit", async ({ open }) => {
  const game = await open("?view=check");
  const drop = (text, times) =>
    game.board.evaluate(
      (board, [text, times]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(Array(times).fill(new Blob([text])), "out.txt"));
        board.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [text, times],
    );
  await expect(game.panel).toContainText("up to 100 MB");
  await drop(arrows(solution(3)), 1);
  await expect(verdict(game)).toHaveText(RIGHT);
  await drop("\n".repeat(2 ** 20), 101);
  await expect(verdict(game)).toHaveText("This is too large to check: the limit is 100 MB.");
});

test("with help off, the first wasteful move is not shown", async ({ open }) => {
  const game = await open("?view=check&help=off");
  await check(game, DETOUR);
  await expect(verdict(game)).toContainText("Right, but");
  await expect(rows(game).nth(2)).toContainText("C -> A");
  await expect(game.panel).not.toContainText(/wasteful/i);
});

for (const [lang, save, list, lesson, sentence] of [
  ["en", "Save CSV", "All lessons", /^Check /, "8 instead of 7"],
  ["ru", "Сохранить CSV", "Все уроки", /^Проверка /, "8 вместо 7"],
  ["bg", "Запази CSV", "Всички уроци", /^Проверка /, "8 вместо 7"],
]) {
  test(`the exported list of moves reads back in ${lang}`, async ({ open, page }) => {
    const game = await open(`?lang=${lang}&view=moves&disks=3&moves=ACABCAABACBABCAC`);
    const { bytes } = await game.download(() => game.press(save));
    await game.press(list);
    await game.press(lesson);
    await expect(box(game)).toBeVisible();
    await expectAccessible(page);
    for (const separator of [",", ";"]) {
      await choose(game, Buffer.from("?"));
      await expect(verdict(game)).not.toContainText(sentence);
      await choose(game, Buffer.from(String(bytes).replaceAll(",", separator)));
      await expect(verdict(game)).toContainText(sentence);
    }
    await expect(game.panel).not.toContainText("check.");
    await expectAccessible(page);
  });
}

test("pasted markup stays text, and nothing is sent anywhere", async ({ open, site }) => {
  const game = await open("?view=check");
  await expect(box(game)).toBeVisible();
  const requests = site.requests.length;
  await check(game, arrows(solution(3)).replaceAll("\n", " <img src=leak.png>\n"));
  await expect(rows(game).first()).toContainText("A -> C <img src=leak.png>");
  await expect(game.element.locator("img")).toHaveCount(0);
  expect(site.requests.slice(requests)).toEqual([]);
});

test("twenty disks are taken without filling the box, and only visible rows are built", async ({ open }) => {
  const game = await open("?view=check");
  expect(await pasteSolution(game, 20)).toBe(true);
  await expect(verdict(game)).toContainText("20 disks in 1,048,575 moves", { timeout: 45_000 });
  await game.expectState({ mode: "demo", disks: 20 });
  await expect(box(game)).toHaveValue("");
  await game.call("seek", 524_288);
  await expect(currentRow(game)).toContainText("524288 Move disk 20 from A to C");
  expect(await rows(game).count()).toBeLessThan(20);
});

test("a long check shows its progress and can be cancelled", async ({ open, page }) => {
  // Holds the work between slices, so that it cannot end before the click.
  await page.addInitScript(() => {
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message) {
      window.resumeWork = () => {
        MessagePort.prototype.postMessage = post;
        post.call(this, message);
      };
    };
  });
  const game = await open("?view=check");
  await pasteSolution(game, 18);
  await expect(game.panel.getByRole("progressbar")).toBeVisible();
  await game.press("Cancel");
  await page.evaluate(() => window.resumeWork());
  await expect(game.button("Check it")).toBeFocused();
  // A longer check ends after the cancelled one would have.
  await game.element.evaluate((game) => game.check("Move disk 1 from A to C\n".repeat(2 ** 19)));
  await expect(game.panel.getByRole("progressbar")).toBeHidden();
  await expect(verdict(game)).toHaveCount(0);
  await game.expectState({ mode: "play" });
});

test("on a phone nothing spills, and the fault is brought into sight", async ({ open, page }) => {
  await page.setViewportSize(PHONE);
  const game = await open("?view=check&lang=ru&help=off");
  await choose(game, Buffer.from(ILLEGAL.replaceAll("\n", ` ${"очень ".repeat(30)}\n`)));
  await expect(verdict(game)).toBeInViewport();
  await rows(game).last().scrollIntoViewIfNeeded();
  await game.press("Показать ошибку");
  await expect(game.board).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await expectAccessible(page);
});
