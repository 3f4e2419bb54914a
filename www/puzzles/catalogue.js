// The puzzles on offer. Each name is also a locale key, under `kind.` or `challenge.`.

/** @typedef {{ disks: number, pegs: number, rules: string, start: string, goal: string }} Puzzle */

/**
 * @param {Partial<Puzzle>} puzzle
 * @returns {Puzzle} with every option set, so that nothing is left over from the puzzle before
 */
const whole = (puzzle) => ({ disks: 4, pegs: 3, rules: "classic", start: "A", goal: "C", ...puzzle });

/** Five disks, the largest away from A and the two smallest apart. */
function randomPattern() {
  const pick = (/** @type {string} */ pegs) => pegs[Math.floor(Math.random() * pegs.length)];
  const smallest = pick("ABC");
  return smallest + pick("ABC".replace(smallest, "")) + pick("ABC") + pick("ABC") + pick("BC");
}

/** @returns {Record<string, Puzzle>} */
export const kinds = () => ({
  classic: whole({}),
  scramble: whole({ disks: 5, start: "random" }),
  pattern: whole({ disks: 5, goal: randomPattern() }),
  neighbours: whole({ disks: 3, rules: "adjacent" }),
  oneWay: whole({ disks: 3, rules: "cyclic" }),
  fourPegs: whole({ disks: 5, pegs: 4, goal: "D" }),
});

/** @type {Record<string, Puzzle>} From the easiest. */
export const CHALLENGES = {
  firstStep: whole({ disks: 3 }),
  halfDone: whole({ start: "BBBC" }),
  evenOrOdd: whole({}),
  tidyUp: whole({ start: "CABA" }),
  twice: whole({ disks: 3, start: "CCA", goal: "AAC" }),
  whichPeg: whole({ disks: 5, start: "BACCA", goal: "any" }),
  withTheFlow: whole({ disks: 3, rules: "cyclic", goal: "B" }),
  theLongWay: whole({ disks: 3, rules: "cyclic" }),
  grandTour: whole({ disks: 3, rules: "adjacent" }),
  oddsAndEvens: whole({ disks: 5, goal: "BCBCB" }),
  spareRoom: whole({ disks: 6, pegs: 4, goal: "D" }),
  theSplit: whole({ disks: 8, pegs: 4, goal: "D" }),
};
