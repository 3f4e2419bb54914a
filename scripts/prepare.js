// npm runs this to pack the package, or to install it in another project from git or a folder: then it must be built.
// It also runs it after installing the checkout's own dependencies, which should stay quick and need no Rust. An
// install from git does both, in that order, and so builds once.

import { realpathSync } from "node:fs";
import { root } from "./tools/shell.js";

const { npm_command: command = "", npm_config_local_prefix: project } = process.env;
const isOwnProject = project !== undefined && realpathSync(project) === realpathSync(root);
if (!isOwnProject || ["pack", "publish"].includes(command)) await import("./build.js");
