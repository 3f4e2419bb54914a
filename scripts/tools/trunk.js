import { homedir } from "node:os";
import { join } from "node:path";
import { needBuildTools } from "./building.js";
import { run, say, stop } from "./shell.js";

/**
 * @param {string} doing
 * @param {...string} words
 */
export function trunk(doing, ...words) {
  needBuildTools();
  // Panic messages would otherwise carry the builder's home folder. Cargo adds this to the flags in its config file.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  if (!/\s/.test(cargoHome))
    process.env.CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS = `--remap-path-prefix=${cargoHome}=`;
  // Trunk reads this as its own flag, and takes only `true` or `false`.
  if (process.env.NO_COLOR) process.env.NO_COLOR = "true";
  say(doing);
  // With --offline Trunk uses the tools on PATH, but passes the flag on to Cargo, so the crates are fetched first.
  if (!run("cargo", "fetch", "--locked") || !run("trunk", ...words, "--offline"))
    stop("The build failed: see the message above.");
}
