// One program, tried for each small number of disks.

import { button, fill, h, set, write } from "../../../ui/dom.js";
import { expectedOf, judge, summary } from "../judge.js";
import { runSource } from "./runner.js";

/** @import { Handle } from "../../../play/handle.js" */
/** @import { Progress } from "../effort.js" */
/** @import { Session } from "../session.js" */

const MOST_DISKS = 8;
/** More disks would only take as long again. */
const ENDLESS = ["time", "output", "memory"];

/**
 * @param {Handle} game
 * @param {Session} session
 */
export function trials(game, session) {
  const { job, effort } = session;
  const said = h("p", { role: "status" });
  const choices = h("div", { class: "row runs trials", role: "group", "aria-label": game.t("check.runs") });
  /** @type {Session["trials"] | undefined} */
  let shown;

  /**
   * @param {AbortSignal} signal
   * @param {Progress} onProgress
   */
  async function tryAll(signal, onProgress) {
    const [source, typed] = [session.draft.text, session.input];
    const results = [];
    for (let disks = 1; disks <= MOST_DISKS; disks++) {
      // Other answers, such as the pegs' names, stay as they were typed.
      const input = /\d/.test(typed) ? typed.replace(/\d+/, String(disks)) : `${disks}\n${typed}`;
      const program = { ...(await runSource(game, source, input, signal, onProgress)), disks };
      const findings = await judge(game, await program.output.text(), expectedOf(job.expected, program), signal);
      const { isRight, isRead, isUnclear, label } = summary(game, findings, program);
      const named = isRead ? label : `${game.t("caption.disks", { disks })}: ${label}`;
      results.push({ program, isRight, isUnclear, label: named });
      if (ENDLESS.includes(program.failure?.kind ?? "")) break;
    }
    session.trials = results;
    await session.watch((results.find(({ isRight }) => !isRight) ?? results[results.length - 1]).program);
  }

  /** @param {Session["trials"][0]} trial */
  const choice = ({ program, label, isRight }) =>
    button(String(program.disks), () => session.watch(program), {
      "aria-label": label,
      title: label,
      "data-wrong": !isRight,
    });

  function render() {
    const { trials } = session;
    if (trials !== shown) {
      const wrong = trials.flatMap(({ isRight, isUnclear, program }) =>
        isRight || isUnclear ? [] : String(program.disks),
      );
      const disks = new Intl.ListFormat(game.words.lang).format(wrong);
      const sentence = game.t(wrong.length > 0 ? "python.tried.wrong" : "python.tried", { most: MOST_DISKS, disks });
      const isSure = wrong.length > 0 || (trials.length > 0 && trials.every(({ isRight }) => isRight));
      write(set(said, { class: wrong.length > 0 ? "finding warning" : "finding" }), isSure ? sentence : "");
      set(fill(choices, ...trials.map(choice)), { hidden: trials.length === 0 });
    }
    shown = trials;
    trials.forEach(({ program }, index) => {
      set(choices.children[index], { "aria-pressed": String(program === job.program) });
    });
  }

  return {
    button: button(game.t("python.try", { most: MOST_DISKS }), () => effort.begin(tryAll)),
    element: h("div", {}, said, choices),
    render,
  };
}
