import { h } from "../dom.js";

/** @type {import("./panel.js").ViewMaker} */
export const checkView = () => ({ element: h("div", { class: "view" }), render() {} });
