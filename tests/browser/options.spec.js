// The options, as attributes, in a link and through configure(); and what a host can restyle.

import { Game } from "./support/game.js";
import { expect, test } from "./support/test.js";

const tag = (attributes = "") => `<hanoi-tower ${attributes}></hanoi-tower>`;
const setAttributes = (game, attributes) =>
  game.element.evaluate((game, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    }
  }, attributes);
const theme = (game) => game.element.locator("[data-theme]");

test.describe("configure", () => {
  test("keeps what is left out, drops what no longer fits, and derives the rest afresh", async ({ embed }) => {
    const game = await embed(tag('rules="cyclic" moves="AB"'));
    for (const [options, state] of [
      [{ theme: "dark", speed: 2 }, { moves: "1" }],
      [{ start: "CBA" }, { disks: 3, rules: "cyclic", position: "CBA", moves: "0" }],
      [{ disks: 5 }, { start: "AAAAA", goal: "CCCCC" }],
      [{ start: "C" }, { disks: 5, goal: "AAAAA" }],
      [
        { rules: null, pegs: 4 },
        { start: "CCCCC", goal: "DDDDD", rules: "classic" },
      ],
      [
        { goal: "any", at: 3n },
        { goal: "any", moves: "3" },
      ],
    ]) {
      await game.call("configure", options);
      expect(await game.state()).toMatchObject(state);
    }
    await expect(theme(game)).toHaveAttribute("data-theme", "dark");
  });

  test("rejects a wrong value, and changes nothing", async ({ embed }) => {
    const game = await embed(tag('moves="AB"'));
    const before = await game.state();
    for (const wrong of [{ disks: 65 }, { pegs: 4, rules: "cyclic" }, { moves: "ABAB" }, { "share-url": "ftp://x" }]) {
      await expect(game.call("configure", { theme: "dark", disks: 3, ...wrong })).rejects.toThrow(/The option/);
    }
    await expect(game.call("configure", "disks=3")).rejects.toThrow("takes an object");
    expect(await game.state()).toEqual(before);
    await expect(theme(game)).toHaveAttribute("data-theme", "light");
    await expect(game.notes).toBeEmpty();
  });
});

test.describe("attributes", () => {
  test("those set together apply together, and one removed brings back its default", async ({ embed }) => {
    const game = await embed(tag('rules="cyclic"'));
    const heard = await game.listen();
    await setAttributes(game, { pegs: 4, disks: 2, start: "BD", rules: null });
    expect(await heard()).toMatchObject([{ type: "change", state: { pegs: 4, position: "BD" } }]);
    await setAttributes(game, { pegs: null, disks: null, start: null });
    await game.expectState({ pegs: 3, position: "AAAA" });
  });

  test("the next line of a script sees them, and only a puzzle's begin a new game", async ({ embed }) => {
    const game = await embed(tag());
    const position = await game.element.evaluate((game) => {
      game.setAttribute("discs", "2");
      game.move("A", "B");
      return game.state.position;
    });
    expect(position).toBe("BA");
    await setAttributes(game, { discs: 2, lang: "ru", theme: "dark", controls: "history", minimum: "hide" });
    await expect(game.toolbar.getByRole("button").first()).toHaveText("Отменить");
    await game.expectState({ position: "BA" });
  });

  test("setting one again overrules what a script or the player has chosen since", async ({ embed }) => {
    const game = await embed(tag('disks="3" theme="light"'));
    await game.call("configure", { theme: "dark" });
    await setAttributes(game, { theme: "light" });
    await expect(theme(game)).toHaveAttribute("data-theme", "light");
    await game.press("More disks");
    await setAttributes(game, { disks: 3 });
    await game.expectState({ disks: 3 });
  });

  test("a wrong value falls back, and is shown as text until it is mended", async ({ embed }) => {
    const game = await embed(tag(`disks="<img src=x>" theme="dark" moves="ABAB"`));
    await game.expectState({ position: "BAAA" });
    await expect(game.notes).toContainText("disks can’t be “<img src=x>”: it takes a whole number from 1 to 64.");
    await expect(game.notes).toContainText("move 2 puts a disk on a smaller one");
    const heard = await game.listen();
    await setAttributes(game, { disks: 3, moves: null, theme: "pink" });
    await expect(game.notes).toHaveText(/^The option theme can’t be “pink”: it takes one of auto, light/);
    expect(await heard("error")).toMatchObject([{ message: await game.notes.innerText(), state: { disks: 3 } }]);
    await setAttributes(game, { theme: "dark" });
    await expect(game.notes).toBeEmpty();
  });

  test("a value mended at once leaves no message behind", async ({ embed }) => {
    const game = await embed(tag());
    await game.element.evaluate(async (game) => {
      const told = new Promise((resolve) => game.addEventListener("hanoi-error", resolve));
      game.setAttribute("disks", "");
      game.setAttribute("disks", "0");
      await null;
      game.setAttribute("disks", "10");
      await told;
    });
    await expect(game.notes).toBeEmpty();
  });
});

test("a link is read as people type it", async ({ open }) => {
  for (const [query, state] of Object.entries({
    "?DISCS=+3+&Rules=Cyclic&utm_source=x&speed=1,5": { disks: 3, rules: "cyclic" },
    "?disks=2&amp;start=2&amp;goal=1": { start: "BB", goal: "AA" },
    "?start=САВ&moves=св": { start: "CAB", position: "BAB" },
    "?start=БАВ&goal=any&controls=history,+hint": { start: "BAC", goal: "any" },
    "?disks=3&moves=acab&at=1": { position: "CAA" },
  })) {
    const game = await open(query);
    expect(await game.state(), query).toMatchObject(state);
    await expect(game.notes).toBeEmpty();
  }
  await expect((await open("?start=В")).notes).toContainText("could be peg B or peg C");
});

test("every wrong option is explained in every language", async ({ open }) => {
  const names = "disks pegs rules start goal moves at theme speed minimum help controls view readonly autoplay".split(
    " ",
  );
  for (const lang of ["en", "ru", "bg"]) {
    const game = await open(`?lang=${lang}&${names.map((name) => `${name}=zzz`).join("&")}`);
    const messages = await game.notes.locator("p").allTextContents();
    expect(names.filter((name) => !messages.some((message) => message.includes(` ${name} `)))).toEqual([]);
    for (const message of messages) expect(message).not.toMatch(/\w\.\w{3}|undefined|\s[.,]/);
    expect(/[а-я]/.test(messages[0])).toBe(lang !== "en");
    await game.expectState({ position: "AAAA" });
  }
});

test.describe("in a Bulgarian browser", () => {
  test.use({ locale: "bg-BG" });

  test("the language is the option's, else the host page's, else the browser's", async ({ embed, open }) => {
    await expect((await embed(tag('lang="EN-us"'), { lang: "ru" })).button("Undo")).toBeVisible();
    await expect((await embed(tag(), { lang: "ru-RU" })).button("Отменить")).toBeVisible();
    await expect((await embed(tag(), { lang: "de" })).button("Отмени")).toBeVisible();
    await expect((await open("embed.html")).button("Отмени")).toBeVisible();
  });
});

test("controls shows what it names, and nothing else", async ({ embed }) => {
  const game = await embed(tag());
  const buttons = game.element.locator("button:visible:not([part=peg])");
  const names = () => buttons.evaluateAll((all) => all.map((button) => button.ariaLabel ?? button.textContent));
  for (const [controls, expected] of Object.entries({
    none: [],
    disks: ["Fewer disks", "More disks"],
    "history, solve": ["Undo", "Redo", "Restart", "Solve"],
    "hint step watch": ["Hint", "Step", "Watch 3 disks"],
    export: ["Menu", "Save PNG"],
    "share learn puzzles present": ["Learn", "Puzzles", "Share", "Present"],
    settings: ["Menu"],
  })) {
    await game.call("configure", { controls });
    expect(await names(), controls).toEqual(expected);
    await expect(game.element.locator(".counters")).toBeHidden();
  }
  await game.call("configure", { controls: ["counters", "timeline"] });
  await expect(game.element.locator(".counters")).toContainText("15");
  await expect(game.slider).toBeVisible();
  await game.call("configure", { controls: "all -share" });
  expect(await names()).toContain("Puzzles");
  expect(await names()).not.toContain("Share");
});

test("help=off closes the player's routes to the answer, through every change of puzzle", async ({ open, page }) => {
  const game = await open("?help=off&minimum=hide&theme=projector&view=recursion&moves=AB&at=9&autoplay");
  for (const key of ["PageDown", "ArrowRight"]) await page.keyboard.press(key);
  await game.slider.press("End");
  await game.slider.press("ArrowRight");
  await game.expectState({ moves: "1", playing: false });
  await expect(game.panel).toBeHidden();
  await game.press("More disks");
  await expect(game.element.locator(".counters")).not.toContainText("31");
  await game.press("Puzzles");
  await game.dialog.getByRole("button", { name: /^Four pegs/ }).click();
  await game.expectState({ pegs: 4 });
  await expect(game.button(/^(Hint|Step|Solve|Watch|Reveal)/)).toHaveCount(0);
  await expect(game.element.locator(".counters")).not.toContainText((await game.state()).minimum);
});

test("readonly, help and controls limit the player, not the host's script", async ({ embed }) => {
  const game = await embed(tag('readonly help="off" controls="counters"'));
  await game.peg("A").focus();
  await game.keyMoves(["AB"]);
  await game.dragMoves(["AC"]);
  await game.expectState({ moves: "0", selected: null });
  expect(await game.call("move", "A", "B")).toEqual({ ok: true });
  expect(await game.call("hint")).toEqual({ disk: 2, from: "A", to: "C" });
  await game.call("step");
  await game.call("seek", 9);
  await game.expectState({ moves: "9" });
});

test("a figure is one described picture, with nothing to press", async ({ embed }) => {
  const game = await embed(tag('readonly controls="none" start="CBA"'));
  await expect(game.element.getByRole("img")).toHaveAccessibleName(/Peg A: disk 3\. Peg B: disk 2\. Peg C: disk 1/);
  await expect(game.element.getByRole("button")).toHaveCount(0);
});

test.describe("autoplay", () => {
  const AUTOPLAY = 'autoplay readonly controls="none" disks="9"';

  test("starts in view, once, and always offers Pause", async ({ embed, page }) => {
    const top = await embed(`${tag(AUTOPLAY)}<div style="height:3000px"></div>${tag(`id="far" ${AUTOPLAY}`)}`);
    const far = await new Game(page, page, "#far").ready();
    await top.expectState({ playing: true });
    await top.press("Pause");
    await far.expectState({ playing: false, moves: "0" });
    await far.element.scrollIntoViewIfNeeded();
    await far.expectState({ playing: true });
    await top.button("Solve").hover();
    await top.expectState({ playing: false });
  });

  test("waits under reduced motion", async ({ embed, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const game = await embed(tag(AUTOPLAY));
    await game.button("Solve").hover();
    await game.expectState({ playing: false, moves: "0" });
  });
});

test("each part can be styled, and the pegs are buttons in order over the whole board", async ({ embed }) => {
  const parts = ["board", "peg", "status", "toolbar", "panel"];
  const head = `<style>${parts.map((part) => `hanoi-tower::part(${part})`)} { word-spacing: 7px }</style>`;
  const game = await embed(tag('pegs="4" view="moves"'), { head });
  for (const part of parts)
    await expect(game.element.locator(`[part=${part}]`).last()).toHaveCSS("word-spacing", "7px");
  const board = await game.board.boundingBox();
  for (const [index, letter] of [..."ABCD"].entries()) {
    await expect(game.peg(letter)).toHaveAccessibleName(new RegExp(`^Peg ${letter}`));
    const { x, height } = await game.peg(letter).boundingBox();
    expect([x, height]).toEqual([expect.closeTo(board.x + (index * board.width) / 4, 0), board.height]);
  }
});

test("the canvas follows the custom properties as they change", async ({ embed }) => {
  const game = await embed(tag('disks="5"'));
  const canvas = game.board.locator("canvas");
  const restyle = (name, value) =>
    game.element.evaluate((game, pair) => game.parentElement.style.setProperty(...pair), [`--hanoi-${name}`, value]);
  const shows = (colour) =>
    canvas.evaluate((canvas, colour) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some((_, at) => at % 4 === 0 && colour.every((part, index) => Math.abs(data[at + index] - part) < 3));
    }, colour);
  const inks = "peg base text accent disk-text disk-1 disk-2 disk-3 disk-4 disk-5".split(" ");
  for (const [index, ink] of inks.entries()) {
    const colour = [250, 20 * index, 250];
    await restyle(ink, index % 2 ? `rgb(${colour})` : `color(srgb ${colour.map((part) => part / 255).join(" ")})`);
    await expect.poll(() => shows(colour), ink).toBe(true);
  }
  await canvas.evaluate((canvas) => {
    canvas.getContext("2d").fillText = function () {
      canvas.dataset.font = this.font;
    };
  });
  await restyle("font", "monospace");
  await expect(canvas).toHaveAttribute("data-font", /monospace/);
  await expect(game.status).toHaveCSS("font-family", "monospace");
});
