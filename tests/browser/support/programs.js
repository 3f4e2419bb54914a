import { which } from "../../../scripts/tools/shell.js";
import { test } from "./test.js";

/** A missing program fails the test under CI, and elsewhere skips it by name. */
export function needProgram(name) {
  test.skip(!which(name) && !process.env.CI, `${name} is not installed`);
  return name;
}
