// Best results.

import { Ledger } from "./ledger.js";

/**
 * `best` has the fewest moves for each puzzle solved, and for each date of a daily puzzle, or `null` if it was only ever solved with help.
 * `typed` has the results that a teacher typed in, by number of disks.
 * `revealed` is how many rows of Table the class has seen.
 * @typedef {{ best: Counts, typed: Counts, revealed?: number }} Tables
 * @typedef {Record<string, string | null>} Counts
 */

/** @param {unknown} table */
const isTable = (table) =>
  table instanceof Object && Object.values(table).every((count) => count === null || /^\d+$/.test(count));

/** @type {(counts: Counts, key: string, moves: string | null) => void} */
function keepFewer(counts, key, moves) {
  const before = counts[key];
  if (!before || (moves && BigInt(moves) < BigInt(before))) counts[key] = moves;
}

/** @extends {Ledger<Tables>} */
export class Results extends Ledger {
  /** The win on show beat an earlier best. */
  isNewBest = false;

  /**
   * @param {import("./store.js").Store} store
   * @param {(trouble: string) => void} warn
   */
  constructor(store, warn) {
    super(
      store,
      warn,
      "results",
      () => ({ best: {}, typed: {} }),
      ({ best, typed }) => isTable(best) && isTable(typed),
    );
  }

  get tables() {
    return this.value;
  }

  /** @param {string} puzzle */
  best(puzzle) {
    const moves = this.value.best[puzzle];
    return moves ? BigInt(moves) : undefined;
  }

  /**
   * @param {string} puzzle
   * @param {bigint | null} moves `null` for a win with help
   */
  record(puzzle, moves) {
    const before = this.reload().best[puzzle];
    this.isNewBest = Boolean(before && moves && moves < BigInt(before));
    this.edit(({ best }) => keepFewer(best, puzzle, moves === null ? null : String(moves)));
  }

  /** @param {Tables} other results to take in, wherever they are better */
  merge(other) {
    this.edit((tables) => {
      for (const table of /** @type {const} */ (["best", "typed"])) {
        for (const entry of Object.entries(other[table] ?? {})) keepFewer(tables[table], ...entry);
      }
      tables.revealed = Math.max(tables.revealed ?? 0, other.revealed ?? 0);
    });
  }
}
