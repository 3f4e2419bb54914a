import { readdirSync, readFileSync } from "node:fs";
import { expectAccessible, solution } from "./support/game.js";
import { expect, test } from "./support/test.js";

const LOCALES = new URL("../../www/locales/", import.meta.url);
const OTHERS = readdirSync(LOCALES).filter((name) => name !== "en" && !name.includes("."));
const strings = async (lang, file) => (await import(new URL(`${lang}/${file}.js`, LOCALES))).default;
const placeholders = (text) => [...new Set([...text.matchAll(/\{(\w+)\}/g)].map((match) => match[1]))].sort();
const outline = (table) =>
  Object.entries(table)
    .map(([key, text]) => [key, placeholders(text)])
    .sort();

for (const lang of OTHERS) {
  test(`${lang} has the keys and placeholders of English, and a form for each plural`, async () => {
    const wholeNumberForms = new Set([0, 1, 2, 3, 5, 11, 21].map((count) => new Intl.PluralRules(lang).select(count)))
      .size;
    for (const file of ["game", "extras"]) {
      const translated = await strings(lang, file);
      expect(outline(translated)).toEqual(outline(await strings("en", file)));
      const plurals = Object.values(translated).flatMap((text) => text.match(/\{\w+:[^}]*\}/g) ?? []);
      expect(plurals.filter((forms) => forms.split("|").length < wholeNumberForms)).toEqual([]);
    }
  });

  test(`the ${lang} article has the parts of the English one`, () => {
    const tags = (html) => html.match(/<(h2|h3|li|section[^>]*|p[^>]*)>/g);
    const english = /<article>(.*)<\/article>/s.exec(
      readFileSync(new URL("../../index.html", import.meta.url), "utf8"),
    )[1];
    expect(tags(readFileSync(new URL(`${lang}/article.html`, LOCALES), "utf8"))).toEqual(tags(english));
  });
}

test("no key is in two locale files, where one would hide the other", async () => {
  const files = readdirSync(new URL("en", LOCALES))
    .map((file) => file.replace(".js", ""))
    .filter((file) => file !== "extras");
  const keys = (await Promise.all(files.map((file) => strings("en", file)))).flatMap(Object.keys);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test("the menu switches the game, the title and the article, and remembers", async ({ open, page }) => {
  const game = await open();
  await game.press("Menu");
  await game.dialog.getByLabel("Language").selectOption("Русский");
  await expect(game.dialog.getByLabel("Тема")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.reload();
  for (const name of ["Шаг", "Решить", "Смотреть 3 диска", "Отменить", "Повторить"])
    await expect(game.button(name)).toBeVisible();
  await expect(game.element.getByRole("spinbutton", { name: "Диски" })).toBeVisible();
  await expect(page).toHaveTitle("Ханойская башня");
  await expect(page.getByRole("heading", { name: "Люка и легенда" })).toBeVisible();
  await expectAccessible(page);
});

test("plurals and number formats are right, past 2⁵³ too", async ({ open }) => {
  const game = await open("?lang=ru&disks=64");
  const LAST = 2n ** 64n - 1n;
  const endings = [
    [21n, "Остался 21 ход."],
    [3n, "Осталось 3 хода."],
    [11n, "Осталось 11 ходов."],
    [LAST - 14n, "073 709 551 601 ход."],
  ];
  for (const [left, sentence] of endings) {
    await game.call("seek", String(LAST - left));
    await expect(game.status).toContainText(sentence);
  }
  await open("?lang=bg&disks=2");
  await game.keyMoves(solution(2));
  await expect(game.status).toContainText("Решено с 3 хода.");
});

test.describe("in a Bulgarian browser", () => {
  test.use({ locale: "bg-BG" });

  test("the site speaks Bulgarian", async ({ open, page }) => {
    await expect((await open()).button("Отначало")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "bg");
  });
});
