// A modal dialog that is built when it opens and gone when it closes.

import { button, h } from "../dom.js";
import { icon } from "../icons.js";

/** @import { App } from "../app.js" */
/** @import { Child } from "../dom.js" */

/**
 * @param {App} app
 * @param {string} name its class, and the locale key of its title
 * @param {...Child} children
 */
export function openDialog(app, name, ...children) {
  closeDialog(app);
  const close = button(icon("close"), () => closeDialog(app), { class: "quiet", "aria-label": app.t("close") });
  const heading = h("div", { class: "heading" }, h("h2", { id: "dialog-title" }, app.t(name)), close);
  const dialog = h(
    "dialog",
    { class: `card ${name}`, "aria-labelledby": "dialog-title" },
    h("div", {}, heading, ...children),
  );
  // Only the backdrop is the dialog itself. A selection dragged out of a field also ends there, but began inside.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => pressedOutside && target === dialog && closeDialog(app));
  dialog.addEventListener("close", () => dialog.remove());
  app.frame.element.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {App} app */
export function closeDialog(app) {
  const dialog = app.root.querySelector("dialog");
  dialog?.close();
  // The close event comes later, and the next dialog may be open by then.
  dialog?.remove();
}
