// npm runs this to pack the package or to install it from git, when it must be built. It also runs it after a plain
// `npm install` or `npm ci` in a checkout, which should stay quick and need no Rust.

import { realpathSync } from "node:fs";
import { root } from "./tools/shell.js";

const { npm_command: command = "", INIT_CWD: calledFrom = root, _PACOTE_NO_PREPARE_: fromGit } = process.env;
const isOwnInstall = ["install", "ci"].includes(command) && realpathSync(calledFrom) === realpathSync(root) && !fromGit;
if (!isOwnInstall) await import("./build.js");
