// The places in the Check view that the editor fills, once it has been asked for and has loaded.

import { h } from "../../ui/dom.js";
import { loadDesk } from "./programs.js";

/** @import { Handle } from "../../play/handle.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Handle} game
 * @param {Session} session
 * @param {() => void} leave takes the focus from the editor
 */
export function lateDesk(game, session, leave) {
  const { effort } = session;
  const places = { above: h("div", { class: "desk" }), tools: h("div"), tried: h("div"), below: h("div") };
  /** @type {ReturnType<typeof import("./python/desk.js").desk> | undefined} */
  let desk;
  let [isOpen, isLoading] = [true, false];

  /** One that fails is tried again when the trouble is cleared, as by the next press of its tab. */
  async function load() {
    isLoading = true;
    const part = await loadDesk().catch((trouble) => effort.stop(trouble.message));
    isLoading = false;
    if (!part || !isOpen) return;
    desk = part.desk(game, session, places, leave);
    session.changed();
  }

  return {
    ...places,
    isReady: () => Boolean(desk),
    run: () => desk?.run(),
    render: () => (desk ? desk.render() : isLoading || effort.cannotRun || load()),
    close() {
      isOpen = false;
      desk?.close();
    },
  };
}
