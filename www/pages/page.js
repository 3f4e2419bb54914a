// The script of index.html, embed.html and the offline file. It is a classic script, which runs where modules are
// blocked and so can say why.

import { importElement, LANGUAGES } from "#page-files";
import { Article } from "./article.js";
import { install } from "./installing.js";

const query = new URLSearchParams(location.search);
// The likely language is fetched beside the wasm. The element makes the real choice, and reports a failure.
const tags = [query.get("lang"), ...navigator.languages].map((tag) => String(tag).toLowerCase().split(/[-_]/)[0]);
LANGUAGES[tags.find((tag) => tag in LANGUAGES) ?? "en"]().catch(() => {});
// The first use of Intl is slow, and the network leaves time for it now.
new Intl.PluralRules();

if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();

function start() {
  const isSite = !document.documentElement.classList.contains("embed");
  // Only index.html has a manifest.
  let mayInstall = window === top && Boolean(document.querySelector("[rel=manifest]"));
  const article = new Article(document.querySelector("article"));
  article.showSpoilers(!/minimum|help/i.test(location.search));

  /** @type {import("../element/page.js").Page} */
  const page = {
    isSite,
    // A link must not send Share to another site. Nor can it overrule the site's own `storage-key` attribute.
    options: [...query, ["share-url", null]],
    follow({ lang, dir = "ltr", theme, title, spoilers, open }) {
      if (mayInstall) install((registration) => open("release", "offer", registration));
      mayInstall = false;
      Object.assign(document.documentElement, { lang, dir }).dataset.theme = theme;
      document.title = title;
      document.querySelector("h1")?.replaceChildren(title);
      article.showSpoilers(spoilers);
      article.translate(lang);
    },
    hear(type, detail) {
      if (isSite || window.parent === window) return;
      window.parent.postMessage({ source: "hanoi-tower", type, detail: JSON.parse(JSON.stringify(detail)) }, "*");
    },
  };
  Reflect.set(document.querySelector("hanoi-tower") ?? {}, Symbol.for("hanoi-tower.page"), page);

  // Trusted Types allow only an import, and a disk, a sandbox or a wrong MIME type only a classic script.
  importElement().catch(() => {
    const src = new URL("unloaded.js", location.href).href;
    import(src).catch(() => document.head.append(Object.assign(document.createElement("script"), { src })));
  });
}
