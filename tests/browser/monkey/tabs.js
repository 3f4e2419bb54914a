// A random player with two tabs, which are frames of this page. Its one rule: a game with moves by hand in it can be
// reached again, within the limits that docs/playing.md states.

import { Dice } from "./dice.js";

const LINKS = ["", "", "", "?disks=3", "?disks=3&view=moves", "?disks=4&at=5"];
const [MOST_REPLACED, KEPT_GAMES] = [3, 10];
const WEIGHTS = {
  move: 400,
  member: 170,
  control: 200,
  twice: 40,
  flush: 90,
  breathe: 80,
  fresh: 8,
  fill: 8,
  visit: 4,
};

const dice = new Dice(0);
const frames = [...document.querySelectorAll("iframe")];
const gameIn = (frame) => frame.contentDocument.querySelector("hanoi-tower");
const breathe = () => new Promise((resume) => setTimeout(resume));
const flush = (frame) => frame.contentWindow.dispatchEvent(new Event("pagehide"));
const isFull = () => "filler" in localStorage;
const makeRoom = () => localStorage.removeItem("filler");
export const tally = { checked: 0, excused: 0, visits: 0 };

async function visit(frame, link) {
  makeRoom();
  const loaded = new Promise((resume) => frame.addEventListener("load", resume, { once: true }));
  if (link === undefined) frame.contentWindow.location.reload();
  else frame.src = `/index.html${link}`;
  await loaded;
  await frame.contentWindow.customElements.whenDefined("hanoi-tower");
  await gameIn(frame).ready;
  tally.visits += 1;
  return link ?? "reload";
}

function press(frame, times, name) {
  const root = gameIn(frame).shadowRoot;
  const shown = [...(root.querySelector("dialog") ?? root).querySelectorAll("button")].filter(
    (each) => each.offsetWidth,
  );
  const button = dice.pick(shown.filter((each) => !name || name.test(each.ariaLabel ?? each.textContent)));
  for (let detail = 1; detail <= times; detail += 1) {
    button?.dispatchEvent(new frame.contentWindow.MouseEvent("click", { bubbles: true, composed: true, detail }));
  }
  return button?.textContent;
}

const ACTIONS = {
  move: (frame) => gameIn(frame).move(dice.pick("ABC"), dice.pick("ABC")).ok,
  member(frame) {
    const name = dice.pick("undo undo undo undo redo restart hint step resume resume".split(" "));
    gameIn(frame)[name]();
    return name;
  },
  control: (frame) => press(frame, 1),
  twice: (frame) => press(frame, 2),
  flush,
  breathe,
  async fresh(frame) {
    press(frame, 1, /^(Menu|Close)$/);
    await breathe();
    return press(frame, 1, /^Start fresh$/);
  },
  fill() {
    if (isFull()) return makeRoom();
    for (let size = 0, step = 2 ** 19; step >= 1; step /= 2) {
      try {
        localStorage.setItem("filler", "x".repeat(size + step));
        size += step;
      } catch {}
    }
  },
  visit: (frame) => visit(frame, dice.below(2) ? dice.pick(LINKS) : undefined),
};

function gamesOf(text) {
  const { games = [], current } = JSON.parse(text);
  const isCrowded = current >= KEPT_GAMES || games.length - current > KEPT_GAMES;
  return games.map(({ rules, pegs, start, goal, history }) => ({
    puzzle: [rules, pegs, start, goal].join(),
    moves: history.flatMap(({ moves }) => moves?.split(" ") ?? []),
    isCrowded,
  }));
}

const open = () => frames.flatMap((frame) => gamesOf(gameIn(frame).save()));
const stored = () => Object.keys(localStorage).flatMap((key) => (/:game/.test(key) ? gamesOf(localStorage[key]) : []));

function lostFrom(before, now) {
  const isIn = ({ puzzle, moves }, other) =>
    other.puzzle === puzzle && moves.slice(0, -MOST_REPLACED).every((move, index) => move === other.moves[index]);
  return before.filter((game) => game.moves.length > MOST_REPLACED && !now.some((other) => isIn(game, other)));
}

export async function play(seed, count) {
  dice.state = seed;
  // Or every check would have ever more to read.
  for (const key of Object.keys(localStorage)) if (key.includes(":cleared:")) localStorage.removeItem(key);
  const trail = [];
  let before = [...open(), ...stored()];
  for (let done = 0; done < count; done += 1) {
    const [kind, tab] = [dice.weighted(WEIGHTS), dice.below(8) ? 0 : 1];
    if (dice.below(40) === 0) frames.reverse();
    trail.push(`${frames[tab].name} ${kind} ${(await ACTIONS[kind](frames[tab])) ?? ""}`);
    let lost = lostFrom(before, [...open(), ...stored()]);
    if (lost.length > 0 && isFull()) {
      // What Start fresh could not store is held until there is room.
      makeRoom();
      frames.forEach(flush);
      lost = lostFrom(lost, [...open(), ...stored()]);
    }
    const isCrowded = [...before, ...open(), ...stored()].some((game) => game.isCrowded);
    if (lost.length > 0 && !isCrowded)
      throw new Error(`Lost ${JSON.stringify(lost)} after ${trail.slice(-40).join("; ")}`);
    tally.excused += lost.length;
    tally.checked += before.filter(({ moves }) => moves.length > MOST_REPLACED).length;
    // A full store drops the games of other links, and what was cleared.
    before = isFull() ? open() : [...open(), ...stored()];
  }
}

// Most of the quota is taken once and for all, since writing megabytes at every fill would be most of the run.
localStorage.setItem("ballast", "x".repeat(4_800_000));
await Promise.all(frames.map((frame) => visit(frame, "")));
