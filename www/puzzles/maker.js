// Make your own: each disk has a row, and a tap puts it on any peg. Disks are always in order, so nothing is illegal.

import { closeDialog, openDialog } from "../dialogs/dialog.js";
import { field, select } from "../dialogs/fields.js";
import { button, fill, h, write } from "../dom.js";
import { PEGS } from "../snapshot.js";
import { measure } from "./measure.js";

/** @import { App } from "../app.js" */

const MOST_DISKS = 12;
/** @type {Record<string, { rules: string, pegs: number }>} */
const RULE_SETS = {
  classic: { rules: "classic", pegs: 3 },
  neighbours: { rules: "adjacent", pegs: 3 },
  oneWay: { rules: "cyclic", pegs: 3 },
  fourPegs: { rules: "classic", pegs: 4 },
};

/** @param {App} app */
export function showMaker(app) {
  const { state } = app;
  const names = Object.keys(RULE_SETS);
  let kind =
    names.find((name) => RULE_SETS[name].rules === state.rules && RULE_SETS[name].pegs === state.pegs) ?? "classic";
  let disks = Math.min(state.disks, MOST_DISKS);
  const places = { start: [...state.start], goal: state.goal === "any" ? ["C"] : [...state.goal] };
  const puzzle = () => ({ disks, ...RULE_SETS[kind], start: places.start.join(""), goal: places.goal.join("") });
  const [editors, verdict] = [h("div", { class: "editors" }), h("p", { role: "status" })];

  function judge() {
    const { minimum, isExact } = measure(app, puzzle());
    const key = minimum === 0n ? "nothingToDo" : isExact ? "won.minimum" : "won.bound";
    write(verdict, minimum === 0n || app.settings.showMinimum ? app.t(key, { minimum }) : "");
  }

  function rebuild() {
    const pegs = PEGS.slice(0, RULE_SETS[kind].pegs);
    for (const which of /** @type {const} */ (["start", "goal"])) {
      const before = places[which].map((peg) => (pegs.includes(peg) ? peg : "C"));
      places[which] = Array.from({ length: disks }, (_, index) => before[index] ?? before[before.length - 1]);
    }
    fill(editors, ...Object.entries(places).map(([which, place]) => editor(app, which, place, pegs, judge)));
    judge();
  }

  function play() {
    closeDialog(app);
    app.options.choose(puzzle());
  }

  function share() {
    play();
    app.frame.header.share.run();
  }

  const sizes = Array.from(
    { length: MOST_DISKS },
    (_, index) => /** @type {[number, string]} */ ([index + 1, String(index + 1)]),
  );
  const size = select(sizes, disks, (chosen) => {
    disks = Number(chosen);
    rebuild();
  });
  const rules = select(
    names.map((name) => [name, app.t(`kind.${name}`)]),
    kind,
    (chosen) => {
      kind = chosen;
      rebuild();
    },
  );
  rebuild();
  openDialog(
    app,
    "maker",
    h("div", { class: "row" }, field(app.t("disks"), size), field(app.t("maker.rules"), rules)),
    h("p", { class: "aside" }, app.t("maker.how")),
    editors,
    h(
      "div",
      { class: "row bar" },
      verdict,
      app.offers("share") && button(app.t("share"), share),
      button(app.t("maker.play"), play, { class: "primary" }),
    ),
  );
}

/**
 * @param {App} app
 * @param {string} which start or goal
 * @param {string[]} place a peg for each disk, which is changed in place
 * @param {string[]} pegs
 * @param {() => void} changed
 */
function editor(app, which, place, pegs, changed) {
  const rows = place.map((chosen, index) => {
    const along = index / Math.max(1, place.length - 1);
    const cells = pegs.map((peg) => {
      const onchange = () => {
        place[index] = peg;
        changed();
      };
      const label = app.t("maker.place", { disk: index + 1, peg });
      const radio = h("input", {
        type: "radio",
        name: which + index,
        checked: peg === chosen,
        "aria-label": label,
        onchange,
      });
      return h("label", {}, radio, h("span", { "aria-hidden": true }, String(index + 1)));
    });
    const row = h("div", {}, ...cells);
    row.style.setProperty("--width", `${36 + 60 * along}%`);
    row.style.setProperty("--colour", `var(--disk-${1 + Math.round(4 * along)})`);
    return row;
  });
  const letters = h("div", { class: "letters", "aria-hidden": true }, ...pegs.map((peg) => h("b", {}, peg)));
  return h("fieldset", {}, h("legend", {}, app.t(which === "goal" ? "goal" : "maker.start")), ...rows, letters);
}
