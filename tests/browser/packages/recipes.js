import { readFileSync } from "node:fs";

export const MANUAL = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");

/** The manual's snippets in one language, each under the heading of its section. */
export function recipes(language) {
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms");
  return MANUAL.split(/^#+ /m).flatMap((section) =>
    [...section.matchAll(fence)].map(([, code]) => ({ heading: section.split("\n")[0], code })),
  );
}
