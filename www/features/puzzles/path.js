// The path of levels and the daily puzzle, on the board.

import { levels, loadTools } from "../../engine/tools.js";
import { levelToPlay } from "./progress.js";

export { start } from "./banner.js";

/** @param {import("../../play/handle.js").Handle} game */
export async function next(game) {
  if (game.snapshot.demo) game.run("resume");
  const { level, disks } = game.state;
  if (game.settings.homework) return void (await game.call("homework", "next"));
  if (!level) return void game.run("resize", disks + 1);
  await loadTools();
  if (game.signal.aborted) return;
  // After the last level come those that were left out, and then today's puzzle.
  const number = level < levels().length ? level + 1 : levelToPlay(game, 1);
  await game.choose(number ? `level=${number}` : "daily");
}
