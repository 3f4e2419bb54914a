// What a view shows where it has nothing true to show: why, and one click to a place where it has.

import { button, changeDetector, fill, h, set } from "../dom.js";

/** @import { App } from "../app.js" */

const CLASSIC = { pegs: 3, rules: "classic", start: "A", goal: "C" };

/** @type {Record<string, (app: App) => unknown>} */
const CURES = {
  notClassic: (app) => app.options.choose({ ...CLASSIC, disks: app.state.disks }),
  fourPegs: (app) => app.options.choose({ ...CLASSIC, disks: Math.min(app.state.disks, 7) }),
  tooManyDisks: (app) => app.options.choose({ ...CLASSIC, rules: app.state.rules, disks: 5 }),
  offRoute: (app) => app.run("seek", BigInt(JSON.parse(app.core.firstSlip()) ?? 1) - 1n),
  hidden: (app) => app.options.choose({ minimum: "show" }),
};

/**
 * @param {App} app
 * @param {HTMLElement} [content] what it stands in for
 */
export function misfitNotice(app, content) {
  const element = h("div", { class: "misfit", hidden: true });
  const changed = changeDetector();
  /** @param {string | undefined} misfit */
  function show(misfit) {
    if (!changed(misfit)) return;
    if (content) set(content, { hidden: Boolean(misfit) });
    set(element, { hidden: !misfit });
    if (!misfit) return;
    const cure = button(app.t(`misfit.${misfit}.cure`), () => CURES[misfit](app), { class: "primary" });
    fill(element, h("p", {}, app.t(`misfit.${misfit}`)), cure);
  }
  return { element, show };
}
