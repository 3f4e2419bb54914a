// The game in a browser that is driven over WebDriver, with real pointer and key input.

import { expect } from "@playwright/test";
import { PNG } from "pngjs";

/** Runs in the page. WebDriver has no console of its own. */
export function collectErrors() {
  if (window.errors) return;
  window.errors = [];
  const note = (error) => window.errors.push(String(error));
  console.error = note;
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
}

const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
const [DOWN, UP] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));

export class Tab {
  constructor(send) {
    this.send = send;
  }

  /** Runs a function in the page, with the element as its first argument. */
  async run(action, ...args) {
    const script = `const values = [...arguments], done = values.pop();
      (async () => (${action})(document.querySelector("hanoi-tower"), ...values))()
        .then((value) => done({ value }), (fault) => done({ fault: String(fault) }));`;
    const { value, fault } = await this.send("execute/async", { script, args });
    if (fault) throw new Error(fault);
    return value;
  }

  async open(url) {
    await this.send("url", { url });
    await this.#ready();
  }

  async reload() {
    expect(await this.errors()).toEqual([]);
    await this.send("refresh", {});
    await this.#ready();
  }

  errors() {
    return this.run(() => window.errors);
  }

  expectState(expected) {
    return expect.poll(() => this.run((game) => JSON.parse(JSON.stringify(game.state)))).toMatchObject(expected);
  }

  expectText(selector) {
    return expect.poll(() =>
      this.run((game, selector) => game.shadowRoot.querySelector(selector)?.textContent ?? "", selector),
    );
  }

  /** Clicks the button on show that has this name. */
  async press(name) {
    const find = (game, name) =>
      [...game.shadowRoot.querySelectorAll("button")]
        .filter((button) => (button.getAttribute("aria-label") ?? button.textContent) === name)
        .map((button) => button.getBoundingClientRect())
        .filter(({ width }) => width > 0)
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))[0];
    await expect.poll(() => this.run(find, name), `a button named ${name}`).toBeTruthy();
    await this.#point([moveTo(await this.run(find, name)), DOWN, UP]);
  }

  async clickMoves(moves) {
    const feet = await this.#feet();
    await this.#point([...moves.join("")].flatMap((peg) => [moveTo(feet[peg]), DOWN, UP]));
  }

  async dragMoves(moves) {
    const feet = await this.#feet();
    const halfway = (from, to) => ({ x: (from.x + to.x) / 2, y: from.y - 60 });
    const drag = (from, to) => [moveTo(from), DOWN, moveTo(halfway(from, to)), moveTo(to), UP];
    await this.#point(moves.flatMap(([from, to]) => drag(feet[from], feet[to])));
  }

  keyMoves(moves) {
    return this.type([...moves.join("")].map((peg) => String("ABC".indexOf(peg) + 1)));
  }

  type(keys) {
    const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return this.send("actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  async screenshot() {
    return Buffer.from(await this.send("screenshot"), "base64");
  }

  /** The part of a screenshot that shows the board. */
  async boardOnScreen() {
    const box = await this.run((game) => {
      const { x, y, width, height } = game.shadowRoot.querySelector("[part=board]").getBoundingClientRect();
      return [x, y, width, height].map((length) => Math.floor(length * devicePixelRatio));
    });
    const board = new PNG({ width: box[2], height: box[3] });
    PNG.bitblt(PNG.sync.read(await this.screenshot()), board, ...box, 0, 0);
    return board;
  }

  async #ready() {
    await this.run(collectErrors);
    await this.run((game) => customElements.whenDefined("hanoi-tower").then(() => game.ready));
  }

  /** A point low in each peg's column. */
  async #feet() {
    const [A, B, C] = await this.run((game) =>
      [...game.shadowRoot.querySelectorAll("[part=peg]")]
        .map((peg) => peg.getBoundingClientRect())
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height * 0.7 })),
    );
    return { A, B, C };
  }

  #point(actions) {
    const mouse = { type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions };
    return this.send("actions", { actions: [mouse] });
  }
}
