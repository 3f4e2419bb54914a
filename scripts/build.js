import { trunk } from "./tools/trunk.js";

trunk("Building the release in dist/", "build");
