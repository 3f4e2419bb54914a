// Check: a program's output, judged and played on the board.

import { answer } from "../check/answer.js";
import { entry } from "../check/entry.js";
import { Job } from "../check/job.js";
import { listing } from "../check/listing.js";
import { MOST_MEGABYTES } from "../check/source.js";
import { button, h, set } from "../dom.js";

/** @type {import("./panel.js").ViewMaker} */
export function checkView(app, memory) {
  memory.job ??= new Job(app);
  /** @type {Job} */
  const job = memory.job;
  const [input, list] = [entry(app, job, memory), listing(app, job)];
  const result = answer(app, job, list.goTo);
  const notice = h("p", {}, app.t("check.notice"));
  const limits = h("p", { class: "aside" }, app.t("check.limits", { limit: MOST_MEGABYTES }));
  const progress = h("progress", { max: 100, "aria-label": app.t("check.working") });
  const cancel = button(app.t("check.cancel"), () => {
    input.check.focus();
    job.cancel();
  });
  const busy = h("div", { class: "row busy" }, progress, cancel);
  const element = h("div", { class: "view filling check" }, notice, ...input.elements, busy);
  element.append(...result.elements, list.element, limits);

  function render() {
    job.followOptions();
    const isFresh = !job.findings && job.percent === undefined;
    set(element, { "data-fresh": isFresh });
    set(notice, { hidden: !isFresh });
    set(limits, { hidden: !isFresh });
    set(input.check, { class: isFresh && "primary" });
    set(busy, { hidden: job.percent === undefined });
    set(progress, { value: Math.round(job.percent ?? 0) });
    for (const part of [input, result, list]) part.render();
  }

  function close() {
    job.changed = () => {};
    input.close();
    list.close();
  }

  job.changed = render;
  return { element, demo: "check", render, close };
}
