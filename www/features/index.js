/**
 * Everything that loads on first use. Each exported function takes the handle first, and is reached through the
 * handle's `open`. A feature that exports `needs` is not used until that has resolved.
 * @type {Record<string, () => Promise<object>>}
 */
export const FEATURES = {
  assign: () => import("./assign/index.js"),
  check: () => import("./check/index.js"),
  clicker: () => import("./clicker/index.js"),
  export: () => import("./export/index.js"),
  figure: () => import("./learn/figure.js"),
  gif: () => import("./gif/index.js"),
  homework: () => import("./homework/index.js"),
  keys: () => import("./keys/index.js"),
  learn: () => import("./learn/index.js"),
  marking: () => import("./marking/index.js"),
  menu: () => import("./menu/index.js"),
  path: () => import("./puzzles/path.js"),
  print: () => import("./print/index.js"),
  puzzles: () => import("./puzzles/index.js"),
  release: () => import("./release/index.js"),
  result: () => import("./share/daily-result.js"),
  share: () => import("./share/index.js"),
  sound: () => import("./sound/index.js"),
  teach: () => import("./teach/index.js"),
  timeline: () => import("./timeline/index.js"),
  win: () => import("./win/index.js"),
  svg: () => import("./export/svg.js"),
};
