import { button, h, write } from "../dom.js";
import { copyText } from "../export/transfer.js";

/** @import { App } from "../app.js" */

/**
 * Text with a Copy button.
 * @param {App} app
 * @param {string} label
 * @param {string} text
 * @param {number} [rows] for text that needs more than a line
 */
export function copyable(app, label, text, rows) {
  const attributes = { readonly: true, spellcheck: "false", onfocus: () => box.select() };
  /** @type {HTMLInputElement | HTMLTextAreaElement} */
  const box = rows ? h("textarea", { ...attributes, rows }, text) : h("input", { ...attributes, value: text });
  const result = h("span", { role: "status", class: "aside" });
  const copy = button(
    app.t("copy"),
    async () => {
      const copied = await copyText(text, copy);
      write(result, app.t(copied ? "copied" : "notCopied"));
      if (!copied) box.focus();
    },
    { class: "primary" },
  );
  return h("div", { class: "copyable" }, h("label", {}, h("span", {}, label), box), copy, result);
}
