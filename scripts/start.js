import { trunk } from "./tools/trunk.js";

trunk("Building the game, then serving it. Ctrl+C stops it", "serve", ...process.argv.slice(2));
