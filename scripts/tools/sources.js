// The places that a missing tool can come from. Each returns whether it worked.

import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { run, say, toolsFolder, which } from "./shell.js";

/**
 * Makes a program that lives elsewhere one of the project's tools.
 * @param {string} path
 * @param {string} name
 */
export function adopt(path, name) {
  const link = join(toolsFolder, "bin", name);
  mkdirSync(join(toolsFolder, "bin"), { recursive: true });
  rmSync(link, { force: true });
  symlinkSync(path, link);
  return true;
}

/** @param {string} name */
export const condaFolder = (name) => join(toolsFolder, "conda", name);

/**
 * @param {string} name of the environment, and of the program in it that becomes a tool
 * @param {...string} packages
 */
export function fromConda(name, ...packages) {
  const conda = which("micromamba", "mamba", "conda");
  if (!conda || process.platform === "win32") return false;
  say(`Getting ${packages.join(" and ")} from conda-forge`);
  const folder = condaFolder(name);
  const installed = run(
    conda,
    "create",
    "-y",
    "-q",
    "-p",
    folder,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  );
  return installed && adopt(join(folder, "bin", name), name);
}

/**
 * @param {string} crate
 * @param {string} version
 * @param {...string} flags
 */
export function fromCrates(crate, version, ...flags) {
  say(`Compiling ${crate} ${version}. This takes some minutes, once`);
  return run("cargo", "install", crate, "--version", version, "--root", toolsFolder, "--force", ...flags);
}

/**
 * @param {string} name
 * @param {string} version
 */
export function fromNpm(name, version) {
  say(`Getting ${name} ${version} from npm`);
  const folder = join(toolsFolder, "npm");
  return run("npm", "install", "--global=false", "--no-save", "--no-audit", "--prefix", folder, `${name}@${version}`);
}

let listsAreFresh = false;

/**
 * Only as root, which a build machine is: on a laptop, system packages are the owner's to install.
 * @param {...string} packages
 */
export function fromDebian(...packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  say(`Installing ${packages.join(", ")} with apt`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  if (!listsAreFresh) listsAreFresh = run("apt-get", "update", "-qq");
  return run("apt-get", "install", "-y", "-qq", "-o", "Dpkg::Use-Pty=0", "--no-install-recommends", ...packages);
}
