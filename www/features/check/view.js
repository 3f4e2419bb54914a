// Check: a program's output, a Python program or a class's files, judged and played on the board.

import { button, h, set, write } from "../../ui/dom.js";
import { answer } from "./answer.js";
import { effortBar } from "./effort.js";
import { entry } from "./entry.js";
import { filesTable } from "./files.js";
import { lateDesk } from "./late-desk.js";
import { listing } from "./listing.js";
import { Session } from "./session.js";
import { wishes } from "./wishes.js";

/** @type {import("./session.js").Way[]} */
const WAYS = ["output", "python", "files"];

/** @type {import("../../play/handle.js").ViewMaker} */
export function checkView(game, memory) {
  memory.session ??= new Session(game);
  /** @type {Session} */
  const session = memory.session;
  const { job, effort, batch } = session;
  if (memory.opensOnPython) session.way = "python";
  memory.opensOnPython = false;

  const [input, list, fields] = [entry(game, session), listing(game, job), wishes(game, session)];
  const [result, files] = [answer(game, job, list.goTo), filesTable(game, session)];
  const desk = lateDesk(game, session, () => run.focus());
  const bar = effortBar(game, effort);
  const tabs = WAYS.map((way) => button(game.t(`python.way.${way}`), () => session.turnTo(way), { class: "quiet" }));
  const notice = h("p", {}, game.t("check.notice"));
  const limits = h("p", { class: "aside" }, game.t("check.limits", { limit: game.constants.MOST_CHECK_MEGABYTES }));
  const progress = h("progress", { max: 100, "aria-label": game.t("check.working") });
  const cancel = button(game.t("check.cancel"), () => {
    (session.way === "output" ? input.check : run).focus();
    job.cancel();
  });
  const run = button([], runOrStop, { class: "primary run", "data-once": true });
  const save = button(game.t("python.files.save"), files.save, { "data-once": true });
  const paste = button(game.t("python.paste"), () => {
    session.turnTo("output");
    input.area.focus();
  });
  const row = h("div", { class: "row" }, input.check, run, desk.tools, input.open, input.picker, save, fields.element);
  const busy = h("div", { class: "row busy" }, progress, cancel);
  const listed = h("div", { class: "listed" }, list.element);
  const offer = h("div", { class: "row" }, paste);
  const element = h(
    "div",
    { class: "view filling check" },
    h("div", { class: "ways", role: "group", "aria-label": game.t("python.ways") }, ...tabs),
    ...[notice, input.area, desk.above, row, fields.message, bar.element, offer, busy],
    ...[desk.tried, result.element, desk.below, listed, files.element, limits],
  );

  function runOrStop() {
    if (effort.doing) effort.stop("stopped");
    else if (session.way === "files") session.judgeFiles(true);
    else desk.run();
  }

  function render() {
    job.followOptions();
    const [isOutput, isPython, isFiles] = WAYS.map((way) => way === session.way);
    const isFresh = isOutput && !job.findings && job.percent === undefined;
    const isWaiting = isFiles && batch.rows.some((row) => row.source !== undefined || !row.basis);
    /** @type {[HTMLElement, unknown][]} */
    const shown = [
      [tabs[2], batch.rows.length > 0],
      [notice, isFresh],
      [limits, isFresh],
      [row, !isPython || desk.isReady()],
      [run, isPython || isWaiting || effort.doing],
      [input.area, isOutput],
      [input.check, isOutput],
      [input.open, isOutput],
      [desk.above, isPython],
      [desk.tools, isPython],
      [desk.tried, isPython],
      [desk.below, isPython],
      [listed, isOutput && job.findings?.runs[job.run].disks],
      [files.element, isFiles],
      [save, isFiles],
      [offer, isPython && effort.cannotRun],
      [busy, job.percent !== undefined && !effort.doing],
      [result.element, isOutput || (isPython && job.program)],
    ];
    for (const [part, isShown] of shown) set(part, { hidden: !isShown });
    for (const [index, tab] of tabs.entries()) set(tab, { "aria-pressed": String(WAYS[index] === session.way) });
    set(element, { "data-fresh": isFresh, "data-way": session.way });
    set(input.check, { class: isFresh && "primary" });
    set(progress, { value: Math.round(job.percent ?? 0) });
    write(run, game.t(effort.doing ? "python.stop" : "python.run"));
    for (const part of [input, fields, bar, result]) part.render();
    (isPython ? desk : isFiles ? files : list).render();
  }

  function close() {
    session.changed = () => {};
    for (const part of [input, list, desk]) part.close();
  }

  session.changed = render;
  return { element, demo: "check", render, close };
}
