/**
 * @param {import("../app.js").App} _app
 * @param {string} _text
 * @param {{ disks?: number | string, goal?: string }} _settings
 * @returns {Promise<import("../interface.js").Report>}
 */
export async function checkText(_app, _text, _settings) {
  throw new Error("Checking is not built yet.");
}
