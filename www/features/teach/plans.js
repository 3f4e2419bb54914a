// The lesson plans. A step's sentence is `plan.<plan>.<step>` in the locale files.

/**
 * @typedef {object} Step
 * @property {string} [board] options, over those of the plain classic game
 * @property {string} [view] the lesson beside the board
 * @property {import("../../engine/types.js").CommandName} [command]
 * @property {string} [link] the options of a link for pupils
 * @property {boolean} [prints] it gives the worksheet
 */

/** @type {Record<string, Record<string, Step>>} */
export const PLANS = {
  primary: {
    fresh: { command: "startFresh" },
    play: { board: "disks=1&minimum=hide", view: "table" },
    pairs: { board: "disks=4&minimum=hide", view: "table", link: "disks=4&help=off&minimum=hide" },
    predict: { board: "disks=4&minimum=hide", view: "table" },
    pattern: { board: "disks=5&minimum=hide", view: "table" },
  },
  secondary: {
    worksheet: { board: "disks=5&minimum=hide", prints: true },
    largest: { board: "disks=5&at=15" },
    map: { board: "disks=3", view: "map" },
    twice: { board: "disks=3&start=CCA&goal=AAC&at=0" },
    legend: { board: "disks=4", view: "legend" },
  },
  programming: {
    watch: { board: "disks=3", command: "watch" },
    lines: { board: "disks=3", view: "recursion" },
    call: { board: "disks=5&at=1", view: "recursion" },
    write: { board: "disks=4", link: "disks=4&view=check&help=off" },
    follow: { board: "disks=4", view: "check" },
    binary: { board: "disks=4", view: "binary" },
  },
};
