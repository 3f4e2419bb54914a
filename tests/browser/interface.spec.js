// The members of <hanoi-tower>, its state and its events.

import { PNG } from "pngjs";
import { Game, solution } from "./support/game.js";
import { expect, test } from "./support/test.js";

const tag = (attributes = "") => `<hanoi-tower ${attributes}></hanoi-tower>`;
const kinds = (events) => events.map(({ type, state }) => `${type} ${state?.position}`);

test.describe("before it is ready", () => {
  test("state is null, move refuses, promises wait and the rest say to await it", async ({ embed, page }) => {
    await embed(tag());
    const seen = await page.evaluate(async () => {
      const game = document.body.appendChild(document.createElement("hanoi-tower"));
      const thrown = "hint step solve pause undo redo restart watch resume seek save load".split(" ").map((member) => {
        try {
          return `${member} returned ${game[member]("1")}`;
        } catch (error) {
          return error.message;
        }
      });
      const early = { state: game.state, move: game.move("A", "B"), thrown };
      const [, png, svg] = await Promise.all([game.configure({ disks: 6 }), game.toPNG(), game.toSVG()]);
      return { ...early, disks: game.state.disks, png: png.type, svg };
    });
    expect(seen).toEqual({
      state: null,
      move: { ok: false, reason: "not-ready" },
      thrown: Array(12).fill(expect.stringContaining("await")),
      disks: 6,
      png: "image/png",
      svg: expect.stringContaining("<svg"),
    });
  });

  test("attributes set while it loads are in force, with their language and lesson", async ({ embed, page }) => {
    await embed(tag());
    const seen = await page.evaluate(async () => {
      const game = document.body.appendChild(document.createElement("hanoi-tower"));
      for (const [name, value] of Object.entries({ disks: 7, lang: "bg", view: "moves" })) {
        game.setAttribute(name, value);
      }
      await game.ready;
      const text = (part) => game.shadowRoot.querySelector(`[part=${part}]`).textContent;
      return [game.state.disks, text("status"), text("panel")];
    });
    expect(seen).toEqual([7, expect.stringContaining("кулата"), expect.stringContaining("Ходове")]);
  });
});

test("state has every field, counts in bigints, and survives JSON", async ({ embed }) => {
  const game = await embed(tag('disks="64"'));
  const counts = await game.element.evaluate(({ state }) => [state.moves, state.remaining, state.minimum]);
  expect(counts).toEqual([0n, 2n ** 64n - 1n, 2n ** 64n - 1n]);
  await game.call("configure", { disks: 3, moves: "AC" });
  expect(await game.state()).toEqual({
    ...{ mode: "play", disks: 3, pegs: 3, rules: "classic", start: "AAA", goal: "CCC", position: "CAA" },
    ...{ moves: "1", remaining: "6", minimum: "7", remainingExact: true, minimumExact: true },
    ...{ solved: false, playing: false, selected: null, assisted: false },
  });
  await game.peg("C").click();
  await game.expectState({ selected: "C", position: "CAA" });
  await game.call("configure", { pegs: 4, start: "ABCD".repeat(10), goal: "DCAB".repeat(10) });
  await game.expectState({ remainingExact: false, minimumExact: false, selected: null });
});

test("move gives each reason for a refusal, and announces it", async ({ embed }) => {
  const game = await embed(tag('rules="adjacent" moves="AB"'));
  const heard = await game.listen();
  const refusals = { CB: "empty-peg", AB: "larger-on-smaller", AA: "same-peg", AC: "not-allowed", AD: "no-such-peg" };
  for (const [[from, to], reason] of Object.entries(refusals)) {
    expect(await game.call("move", from, to)).toEqual({ ok: false, reason });
    expect((await heard("refused")).at(-1)).toMatchObject({ from, to, reason, state: { position: "BAAA" } });
  }
  expect(await game.call("move", null, undefined)).toEqual({ ok: false, reason: "no-such-peg" });
  expect(await heard("change")).toEqual([]);
  expect(await game.call("move", "b", "c")).toEqual({ ok: true });
});

test("the members that play change state before they return", async ({ embed }) => {
  const game = await embed(tag('disks="3"'));
  const positions = await game.element.evaluate((game) => {
    const saved = game.save();
    const calls = [["move", "A", "C"], ["step"], ["undo"], ["redo"], ["seek", 7], ["restart"], ["undo"]];
    return [...calls, ["load", saved]].map(([member, ...values]) => {
      game[member](...values);
      return game.state.position;
    });
  });
  expect(positions).toEqual(["CAA", "CBA", "CAA", "CBA", "CCC", "AAA", "CCC", "AAA"]);
});

test("hint moves nothing, and help counts until it is played afresh", async ({ embed }) => {
  const game = await embed(tag('disks="2"'));
  expect(await game.call("hint")).toEqual({ disk: 1, from: "A", to: "B" });
  await game.expectState({ moves: "0", assisted: false });
  const assistedAfter = async (...call) => {
    await game.call(...call);
    return (await game.state()).assisted;
  };
  expect(await assistedAfter("move", "A", "B")).toBe(true);
  expect(await assistedAfter("undo")).toBe(false);
  expect(await assistedAfter("redo")).toBe(true);
  await game.call("restart");
  expect(await assistedAfter("move", "A", "B")).toBe(false);
  await game.call("seek", 3);
  expect(await game.call("hint")).toBeNull();
});

test("seek takes numbers, bigints and strings, and follows the recorded moves first", async ({ embed }) => {
  const game = await embed(tag('disks="64" moves="ACCB"'));
  for (const move of [1, 2 ** 60, 2n ** 63n + 1n, "18446744073709551000", 0]) {
    await game.call("seek", move);
    expect((await game.state()).moves).toBe(String(BigInt(move)));
  }
  await game.call("seek", 1);
  await game.expectState({ position: `C${"A".repeat(63)}` });
  for (const wrong of [-1, 1.5, "soon", null]) await expect(game.call("seek", wrong)).rejects.toThrow("whole number");
  await game.expectState({ moves: "1" });
});

test("solve plays until pause, and on to the end", async ({ embed }) => {
  const game = await embed(tag('speed="0.01"'));
  const heard = await game.listen();
  await game.call("solve");
  await game.expectState({ playing: true });
  await game.call("pause");
  await game.expectState({ playing: false, solved: false });
  await game.call("configure", { speed: 1000 });
  await game.call("solve");
  await game.expectState({ solved: true, playing: false, assisted: true });
  expect([(await heard("solved")).length, await heard("move")]).toEqual([1, []]);
});

test("a demonstration takes the members, but not the saved game or hanoi-solved", async ({ embed }) => {
  const game = await embed(tag('disks="5" moves="AB"'));
  const [heard, saved] = [await game.listen(), await game.call("save")];
  for (const call of [["watch"], ["pause"], ["seek", 6], ["step"]]) await game.call(...call);
  await game.expectState({ mode: "demo", disks: 3, solved: true });
  expect(await game.call("save")).toBe(saved);
  await game.call("resume");
  await game.expectState({ mode: "play", position: "BAAAA" });
  expect(await heard("solved")).toEqual([]);
});

test("save carries the history to another board, and load refuses bad text", async ({ embed, page }) => {
  const first = await embed(`${tag('disks="3" rules="cyclic" moves="ABBC"')}${tag('id="other"')}`);
  const other = await new Game(page, page, "#other").ready();
  await first.call("undo");
  const saved = await first.call("save");
  await other.call("load", saved);
  expect(await other.state()).toEqual(await first.state());
  await other.call("redo");
  for (const text of ["", "{}", null, saved.slice(0, -9), JSON.stringify({ ...JSON.parse(saved), version: 99 })]) {
    await expect(other.call("load", text)).rejects.toThrow("The current game is kept.");
  }
  await other.expectState({ position: "CAA", rules: "cyclic" });
});

test("toPNG and toSVG give pictures of the game", async ({ embed }) => {
  const game = await embed(tag('disks="5" moves="AC"'));
  const bytes = await game.element.evaluate(async (game) => [
    ...new Uint8Array(await (await game.toPNG()).arrayBuffer()),
  ]);
  expect(PNG.sync.read(Buffer.from(bytes)).width).toBeGreaterThanOrEqual(1600);
  expect(await game.call("toSVG")).toMatch(/<svg[\s\S]*5 disks[\s\S]*1 move made/);
});

test.describe("events", () => {
  test("a move is told with its disk, author and time, before the win and the change", async ({ embed }) => {
    const game = await embed(tag('disks="2"'));
    const heard = await game.listen();
    await game.clickMoves(["AB"]);
    await game.keyMoves(["AC"]);
    await game.call("move", "B", "C");
    const moves = await heard("move");
    expect(moves).toMatchObject([
      { disk: 1, from: "A", to: "B", by: "player", time: 0, state: { position: "BA", selected: null } },
      { disk: 2, from: "A", to: "C", by: "player" },
      { disk: 1, from: "B", to: "C", by: "script" },
    ]);
    expect(moves[2].time).toBeGreaterThan(0);
    expect(kinds((await heard()).slice(-3))).toEqual(["move CC", "solved CC", "change CC"]);
  });

  test("Redo and load reach the goal without hanoi-solved", async ({ embed }) => {
    const game = await embed(tag('disks="1"'));
    await game.call("move", "A", "C");
    const [heard, saved] = [await game.listen(), await game.call("save")];
    for (const call of [["undo"], ["redo"], ["restart"], ["load", saved]]) await game.call(...call);
    expect(kinds(await heard())).toEqual(["change A", "change C", "change A", "change C"]);
  });

  test("they bubble out of a host's own shadow root", async ({ embed, page }) => {
    await embed(tag());
    const heard = await page.evaluate(async () => {
      const root = document.querySelector("h1").attachShadow({ mode: "open" });
      const game = root.appendChild(document.createElement("hanoi-tower"));
      await game.ready;
      const heard = [];
      document.addEventListener("hanoi-move", ({ detail }) => heard.push(detail.state === game.state));
      game.move("A", "B");
      return heard;
    });
    expect(heard).toEqual([true]);
  });

  test("a listener that moves keeps them in order", async ({ embed }) => {
    const game = await embed(tag('disks="2"'));
    await game.element.evaluate((game) => {
      game.addEventListener(
        "hanoi-move",
        ({ detail }) => detail.by === "script" && detail.disk === 1 && game.move("A", "C"),
      );
    });
    const heard = await game.listen();
    await game.call("move", "A", "B");
    expect(kinds(await heard())).toEqual(["move BA", "change BA", "move BC", "change BC"]);
  });

  test("a listener may begin another game, or remove the board, on a win", async ({ embed }) => {
    const game = await embed(tag('disks="1" speed="1000"'));
    await game.element.evaluate((game) => {
      const next = () => (game.state.disks < 3 ? game.configure({ disks: game.state.disks + 1 }) : game.remove());
      game.addEventListener("hanoi-solved", next);
    });
    await game.dragMoves(solution(1));
    await game.expectState({ disks: 2, moves: "0", selected: null });
    await game.call("solve");
    await game.expectState({ disks: 3, moves: "0", playing: false });
    await game.call("solve");
    await expect(game.element).toHaveCount(0);
  });

  test("a listener that throws does not stop the game", async ({ embed, expectedErrors }) => {
    expectedErrors.push(/the host's own fault/);
    const game = await embed(tag('disks="2"'));
    await game.element.evaluate((game) =>
      game.addEventListener("hanoi-move", () => {
        throw new Error("the host's own fault");
      }),
    );
    const heard = await game.listen();
    await game.clickMoves(solution(2));
    expect(await heard("solved")).toHaveLength(1);
  });

  test("a fast Solve reports at most one change a frame", async ({ embed }) => {
    const game = await embed(tag('disks="14" speed="20000"'));
    const frames = await game.element.evaluate((game) => {
      game.solve();
      const frames = [];
      game.addEventListener("hanoi-change", () => frames.push(document.timeline.currentTime));
      return new Promise((done) => game.addEventListener("hanoi-change", () => game.state.solved && done(frames)));
    });
    expect(new Set(frames).size).toBe(frames.length);
  });
});
