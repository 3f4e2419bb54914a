// What the Rust core reports after every change.

/** @import { State } from "./interface.js" */

/**
 * @typedef {object} Settings
 * @property {string} theme
 * @property {string} view
 * @property {boolean} showMinimum
 * @property {boolean} help
 * @property {boolean} readonly
 * @property {boolean} autoplay
 * @property {boolean} timelineNamed
 */

/**
 * @typedef {object} Snapshot
 * @property {State} state
 * @property {Settings} settings
 * @property {string[]} controls
 * @property {"watch" | "legend" | "check" | null} demo
 * @property {{ kind: string, disk: number, from: string, to: string, reason: string, below: number }} notice
 * @property {"won" | "bySolver" | "nothingToDo" | "wrongPeg" | null} outcome
 * @property {{ type: string, record?: boolean }[]} events
 * @property {bigint} recorded
 * @property {bigint} reach The end of the player's timeline.
 * @property {number} speed Moves a second.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} canAdvance
 * @property {boolean} allowsHand
 */

/**
 * @param {string} json
 * @returns {Snapshot}
 */
export function readSnapshot(json) {
  const snapshot = JSON.parse(json);
  const written = snapshot.state;
  const state = { ...written };
  for (const count of ["moves", "remaining", "minimum"]) state[count] = BigInt(written[count]);
  Object.defineProperty(state, "toJSON", { value: () => ({ ...written }) });
  return Object.assign(snapshot, {
    state: Object.freeze(state),
    recorded: BigInt(snapshot.recorded),
    reach: BigInt(snapshot.reach),
    speed: snapshot.speed / 1000,
  });
}

export const PEGS = ["A", "B", "C", "D"];

/**
 * @param {string} position
 * @returns {string | undefined} the peg that holds every disk
 */
export const towerPeg = (position) => /^([A-D])\1*$/.exec(position)?.[1];

/**
 * Names a puzzle in stored results.
 * @param {{ rules: string, pegs: number, start: string, goal: string }} puzzle
 */
export const puzzleKey = ({ rules, pegs, start, goal }) => `${rules} ${pegs} ${start} ${goal}`;
