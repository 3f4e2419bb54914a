// What the game says, as pure functions of a snapshot.

import { towerPeg } from "./snapshot.js";

/** @import { State } from "./interface.js" */
/** @import { Snapshot } from "./snapshot.js" */
/** @import { Words } from "./words.js" */

/** Above this many moves a second, a word for each would flood a screen reader. */
const FASTEST_NARRATED = 1;

/**
 * @param {Snapshot} snapshot
 * @param {Words} words
 * @param {{ best?: bigint, isNewBest?: boolean }} [record]
 */
export function statusLine(snapshot, words, record = {}) {
  const { state, settings, notice, demo, outcome } = snapshot;
  const { kind } = notice;
  if (kind === "refused") return refusal(snapshot, words);
  if (kind === "hint") return words.t("hinted", notice);
  if (kind === "lifted" || kind === "putBack") return words.t(kind, notice);
  if (demo === "legend") return words.t("legend.status", { disks: state.disks });
  if (demo === "watch" && state.moves + state.remaining === state.minimum) {
    const part = state.solved ? "done" : state.moves < 4 ? "clear" : state.moves > 4 ? "bring" : "largest";
    return words.t(`watch.${part}`);
  }
  if (state.playing && (kind === "playing" || snapshot.speed > FASTEST_NARRATED)) {
    return words.t(demo === "check" ? "replaying" : "playing");
  }
  if (outcome && demo !== "check" && kind !== "cleared") return ending(snapshot, words, record.isNewBest);
  if (demo === "check" && !notice.disk) return words.t("check.status");

  const tells =
    settings.showMinimum && settings.help && demo !== "check" && ["stepped", "sought", "paused"].includes(kind);
  const left = tells ? ` ${words.t(state.remainingExact ? "toGo" : "toGoAtMost", { moves: state.remaining })}` : "";
  if (notice.disk) return words.t(kind === "undone" ? "undone" : "moved", notice) + left;
  if (kind !== "opened" && kind !== "sought") return words.t(kind) + left;
  // A best result may well be the minimum.
  return record.best && settings.showMinimum
    ? `${goalOf(state, words)} ${words.t("best", { moves: record.best })}`
    : task(state, words);
}

/**
 * @param {State} state
 * @param {Words} words
 */
export function goalOf({ start, goal }, words) {
  const peg = towerPeg(goal);
  if (goal === "any") return words.t(towerPeg(start) ? "task.any" : "task.gatherAny", { peg: start.slice(-1) });
  return words.t(peg ? (towerPeg(start) ? "task.tower" : "task.gather") : "task.pattern", { peg });
}

/**
 * @param {State} state
 * @param {Words} words
 */
const task = (state, words) => `${goalOf(state, words)} ${words.t(`rule.${state.rules}`)}`;

/**
 * @param {Snapshot} snapshot
 * @param {Words} words
 */
function refusal({ notice, state }, words) {
  return words.t(`refused.${notice.reason === "not-allowed" ? state.rules : notice.reason}`, notice);
}

/**
 * @param {Snapshot} snapshot
 * @param {Words} words
 * @param {boolean} [isNewBest]
 */
function ending({ state, settings, outcome, controls }, words, isNewBest) {
  const { moves, minimum } = state;
  if (outcome === "wrongPeg") return `${words.t("wrongPeg", { peg: state.position[0] })} ${goalOf(state, words)}`;
  if (outcome === "nothingToDo") return words.t(outcome);
  const say = (/** @type {unknown[]} */ ...keys) => phrases(words, keys, { moves, minimum }).join(" ");
  if (outcome === "bySolver") {
    const canTry = !settings.readonly && controls.includes("history");
    return say(settings.showMinimum ? "bySolver" : "bySolverQuietly", canTry && "tryIt");
  }
  let against = "";
  if (settings.showMinimum && state.minimumExact) against = moves === minimum ? "won.perfect" : "won.minimum";
  else if (settings.showMinimum && moves > minimum) against = "won.bound";
  return say(state.assisted ? "won.helped" : "won", against, isNewBest && "won.best");
}

/**
 * @param {Words} words
 * @param {unknown[]} keys those that are empty or `false` are left out
 * @param {import("./words.js").Values} values
 */
const phrases = (words, keys, values) => keys.filter(Boolean).map((key) => words.t(String(key), values));

/**
 * What a screen reader says of a peg.
 * @param {string} peg
 * @param {State} state
 * @param {Words} words
 */
export function describePeg(peg, { position, goal }, words) {
  const holds = words.t("peg", { peg, disks: listDisks(position, peg, words) });
  if (towerPeg(goal) === peg) return `${holds} ${words.t("peg.isGoal")}`;
  if (goal === "any" || towerPeg(goal)) return holds;
  return `${holds} ${words.t("peg.goal", { disks: listDisks(goal, peg, words) })}`;
}

/**
 * @param {string} position
 * @param {string} peg
 * @param {Words} words
 */
export function listDisks(position, peg, words) {
  const items = [];
  let held = 0;
  for (let end = 0, start = position.indexOf(peg); start >= 0; start = position.indexOf(peg, end)) {
    for (end = start; position[end] === peg; end += 1) held += 1;
    if (end - start > 6) items.push(words.t("peg.run", { first: start + 1, last: end }));
    else while (start < end) items.push(++start);
  }
  return words.t(held === 0 ? "peg.empty" : held === 1 ? "peg.one" : "peg.many", { list: items.join(", ") });
}

/**
 * The lines under a picture of the board.
 * @param {Snapshot} snapshot
 * @param {Words} words
 */
export function caption({ state, settings }, words) {
  const { disks, moves, minimum, rules } = state;
  const kind = [state.pegs === 4 && "caption.fourPegs", rules !== "classic" && `caption.${rules}`];
  const least = settings.showMinimum && (state.minimumExact ? "caption.minimum" : "caption.bound");
  const help = state.assisted ? "caption.helped" : "caption.unaided";
  const lines = [
    ["title", "caption.disks", ...kind],
    [state.solved ? "caption.solved" : "caption.moves", least, help],
  ];
  return lines.map((keys) => phrases(words, keys, { disks, moves, minimum }).join(" · "));
}
