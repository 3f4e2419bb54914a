// The narrow views of a running game that features and the first screen are given. play/handle.js describes them.

import constants from "../engine/constants.js";
import { pageOf } from "./page.js";

/** @import { Handle, PlayHandle } from "../play/handle.js" */
/** @import { App } from "./app.js" */

/** @type {(app: App) => Handle} */
export const featureHandle = (app) => ({
  get snapshot() {
    return app.snapshot;
  },
  get state() {
    return app.snapshot.state;
  },
  get settings() {
    return app.snapshot.settings;
  },
  get words() {
    return app.words;
  },
  get screen() {
    return app.screen;
  },
  get isSoundOn() {
    const { sound, help } = app.snapshot.settings;
    return sound ?? (help && Boolean(pageOf(app.host)?.isSite));
  },
  get results() {
    return app.keeper.results;
  },
  constants,
  page: pageOf(app.host),
  signal: app.signal,
  ask: app.engine.ask,
  borrow: app.engine.borrow,
  count: app.engine.count,
  t: app.t,
  offers: (control) => app.snapshot.controls.includes(control),
  run: (command, number) => app.run(command, number),
  play: (from, to) => app.play(from, to, "player"),
  choose: (options) => app.options.apply([...new URLSearchParams(options)], "player"),
  load: (text) => app.load(text, "player"),
  update: () => app.update(),
  follow: (follower) => app.followers.add(follower) && (() => app.followers.delete(follower)),
  listen: (target, type, listener) => target.addEventListener(type, listener, { signal: app.signal }),
  onClose: (release) => app.signal.addEventListener("abort", release),
  say: (sentence) => app.screen.status.say(sentence),
  note: (topic, sentences) => app.screen.notes.show(topic, sentences),
  remembered: () => app.keeper.settings,
  remember: (choices) => app.keeper.remember(choices),
  ledger: (...kind) => app.keeper.ledger(...kind),
  swapGames(text) {
    app.engine.restore(text, "reload");
    app.update();
  },
  emit(type, detail) {
    app.outbox.add(type, { ...detail, state: app.state });
    app.outbox.send();
  },
  open: (...call) => app.loader.open(...call),
  call: (...call) => app.loader.call(...call),
});

/** @type {(app: App) => PlayHandle} */
export const playHandle = (app) =>
  Object.assign(Object.create(app.handle), { board: app.engine.board, host: app.host, root: app.root });
