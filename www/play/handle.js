// All that a feature knows of the running game. What is hidden from the player is not in it.

/** @import { Engine, Snapshot } from "../engine/engine.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Keeper } from "../storage/keeper.js" */
/** @import { Screen } from "./screen.js" */

/** @typedef {(feature: string, action: string, ...values: unknown[]) => Promise<any>} FeatureCall */

/**
 * @typedef {object} Handle
 * @property {Snapshot} snapshot
 * @property {Snapshot["state"]} state
 * @property {Snapshot["settings"]} settings
 * @property {boolean} isSoundOn
 * @property {(control: string) => boolean} offers Takes a word of the `controls` option.
 * @property {Engine["ask"]} ask
 * @property {Engine["count"]} count
 * @property {typeof import("../engine/constants.js").default} constants
 * @property {(follower: () => void) => () => unknown} follow Calls it after each change, until what it returns is called.
 *
 * @property {(command: import("../engine/types.js").CommandName, number?: number | bigint) => Snapshot} run
 * @property {(from: string, to: string) => unknown} play
 * @property {(options: string | Record<string, string>) => Promise<string>} choose Sets options, as the player.
 * @property {(text: string) => string | undefined} load Gives the sentence with which a saved game is refused.
 * @property {Engine["borrow"]} borrow Follow it with `update`.
 * @property {() => Snapshot} update Draws everything again.
 *
 * @property {Words} words
 * @property {Words["t"]} t
 * @property {(sentence: string) => void} say In the status line, until the game has news of its own.
 * @property {Screen["notes"]["show"]} note Above the board, until it is dismissed.
 * @property {Pick<Screen, "element" | "stage" | "banner" | "theme" | "menuButton" | "stowed" | "showBoard" | "caption" | "picture" | "pictureBlob" | "timeline" | "keepFocus" | "paper" | "clicker" | "presenter">} screen
 *
 * @property {Keeper["results"]} results
 * @property {() => Keeper["settings"]} remembered
 * @property {Keeper["remember"]} remember
 * @property {Keeper["ledger"]} ledger
 * @property {(text: string) => void} swapGames Puts an earlier `ask.save(true)` in the place of all games, or none for "".
 * @property {(type: string, detail: object) => void} emit Sends the host the event `hanoi-<type>`.
 *
 * @property {FeatureCall} open Calls a function of a feature, and tells the player if that cannot be loaded.
 * @property {FeatureCall} call The same, but it rejects instead.
 * @property {{ isSite: boolean, follow(look: { lang: string, dir: string, theme: string, title: string, spoilers: boolean, open: FeatureCall }): void } | undefined} page Set on the game's own pages.
 * @property {AbortSignal} signal Aborts when the element leaves the page. The engine is gone then.
 * @property {(target: EventTarget, type: string, listener: (event: any) => unknown) => void} listen Until then.
 * @property {(release: () => void) => void} onClose
 */

/**
 * The first screen also has the board's input and the whole screen.
 * @typedef {Omit<Handle, "screen"> & { screen: Screen, board: Engine["board"], host: HTMLElement, root: ShadowRoot }} PlayHandle
 */

/**
 * @typedef {object} Clicker
 * @property {(key: string, target: Element) => (() => unknown) | undefined} [actionFor] Set once the projector theme has been on.
 * @property {(way: number) => unknown} [lesson] The open lesson's own step. It gives whether it took the press.
 */

/**
 * A lesson in the Learn panel. It is built afresh when the language or what may be shown changes.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {() => void} render Runs after every change, and at most once a frame during Solve. It must not change the game.
 * @property {() => void} [close] Releases timers and observers.
 * @property {string} [demo] The demonstration that ends when the player leaves this view.
 */

/** @typedef {(game: Handle, memory: Record<string, any>) => View} ViewMaker `memory` outlasts the view. */

export {};
