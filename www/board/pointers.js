// Passes pointers to the core, which tells taps from drags.

/** @import { App } from "../app.js" */
/** @import { Board } from "./board.js" */

/** A click this soon after a pointer has let go is that pointer's echo. */
const ECHO_MS = 1000;

/**
 * @param {App} app
 * @param {Board} board
 */
export function listenForPointers(app, board) {
  const { core } = app;
  /** @type {Set<number>} */
  const down = new Set();
  let lastLetGo = -ECHO_MS;

  /**
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  function place({ clientX, clientY }) {
    const box = board.element.getBoundingClientRect();
    // A slide show may have scaled the whole element.
    const scale = board.canvas.width / box.width || 1;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  /** @param {PointerEvent} event */
  function letGo(event) {
    if (!down.delete(event.pointerId)) return;
    lastLetGo = event.timeStamp;
    if (event.type === "pointerup") core.release(event.pointerId, ...place(event), performance.now());
    else core.cancel(event.pointerId, performance.now());
    app.update();
  }

  board.pegs.forEach((peg, index) => {
    app.listen(peg, "pointerdown", (/** @type {PointerEvent} */ event) => {
      if (event.button !== 0 || !app.snapshot.allowsHand) return;
      app.frame.keepFocus(true);
      down.add(event.pointerId);
      try {
        peg.setPointerCapture(event.pointerId);
      } catch {
        // The pointer has gone already, or a whiteboard's driver made it up.
      }
      const grips = event.pointerType !== "touch" || event.target !== peg;
      core.press(event.pointerId, index, ...place(event), grips, performance.now());
      app.update();
    });
    // The keyboard and assistive technology click without a pointer.
    app.listen(
      peg,
      "click",
      (event) => (event.detail === 0 || event.timeStamp - lastLetGo > ECHO_MS) && board.tap(index),
    );
  });

  // A focus ring around the last peg clicked would look like a selection once a key is pressed.
  app.listen(board.columns, "mousedown", (event) => event.preventDefault());
  app.listen(board.columns, "contextmenu", (event) => down.size > 0 && event.preventDefault());
  app.listen(board.columns, "lostpointercapture", letGo);
  app.listen(board.columns, "pointermove", (/** @type {PointerEvent} */ event) => {
    if (!down.has(event.pointerId)) return;
    if (core.slide(event.pointerId, ...place(event), performance.now())) app.update();
    else board.canvas.wake();
  });
  // On the window too, since a peg that leaves the page takes its capture with it.
  for (const target of [board.columns, window]) {
    app.listen(target, "pointerup", letGo);
    app.listen(target, "pointercancel", letGo);
  }
}
