// Legend: the priests' tower as it stands today, and how long any tower takes at any pace.

import { MOST_DISKS } from "../controls/disks.js";
import { field, numberField, select } from "../dialogs/fields.js";
import { button, h, set, write } from "../dom.js";
import { describeDuration } from "./duration.js";
import { misfitNotice } from "./misfit.js";

/** Moves a second. */
const RATES = { priests: 1, person: 3, computer: 1e9 };

/** @type {import("./panel.js").ViewMaker} */
export function legendView(app, memory) {
  const notice = h("p", {}, app.t("legend.notice"));
  if (!app.settings.showMinimum) {
    const misfit = misfitNotice(app);
    misfit.show("hidden");
    queueMicrotask(() => !app.signal.aborted && app.snapshot.demo === "legend" && app.run("resume"));
    return { element: h("div", { class: "view" }, notice, misfit.element), render() {} };
  }
  memory.disks ??= MOST_DISKS;
  memory.rate ??= RATES.priests;
  /** The moves made by the clock. It stops once anything else has taken the board. */
  let made = -1n;
  let timer = 0;
  const isTicking = () => app.snapshot.demo === "legend" && app.state.moves === made && !app.state.playing;
  const [done, left, whole] = [h("p"), h("p", { class: "finding" }), h("p")];
  const message = h("p", { role: "status", class: "warning" });
  const again = button(app.t("legend.show"), tick, { class: "primary" });

  function tick() {
    if (app.signal.aborted) return;
    const clock = JSON.parse(app.core.legend(memory.disks, memory.rate, Date.now() / 1000));
    made = BigInt(clock.made);
    const { state } = app.update();
    const time = (/** @type {string} */ milliseconds) => describeDuration(Number(milliseconds), app.words);
    write(done, app.t("legend.made", { made, moves: state.minimum }));
    write(left, state.solved ? app.t("legend.over") : app.t("legend.left", { time: time(clock.left) }));
    write(whole, app.t("legend.whole", { time: time(clock.whole) }));
    clearTimeout(timer);
    if (!state.solved) timer = window.setTimeout(() => isTicking() && tick(), 1010 - (Date.now() % 1000));
  }

  const resize = () => {
    if (app.signal.aborted) return;
    const disks = Number(app.core.count(size.value));
    const fits = disks >= 1 && disks <= MOST_DISKS;
    write(message, fits ? "" : app.t("disks.range"));
    if (!fits) return;
    memory.disks = disks;
    tick();
  };
  const size = numberField({ value: memory.disks, size: 3, oninput: () => size.value && resize(), onchange: resize });
  const rate = select(
    Object.entries(RATES).map(([who, rate]) => [rate, app.t(`legend.${who}`)]),
    memory.rate,
    (chosen) => {
      memory.rate = Number(chosen);
      tick();
    },
  );
  let isOpen = true;
  queueMicrotask(() => isOpen && tick());
  const close = () => {
    isOpen = false;
    clearTimeout(timer);
  };
  const render = () => {
    set(again, { hidden: isTicking() });
    for (const fact of [left, done]) set(fact, { hidden: !isTicking() });
  };
  const choices = h("div", { class: "row" }, field(app.t("disks"), size), field(app.t("legend.rate"), rate));
  const element = h("div", { class: "view" }, notice, choices, message, left, done, whole, again);
  return { element, demo: "legend", render, close };
}
