// Runs in the page before its own scripts. It times every callback by which the browser enters the game.

export function installProbe() {
  const { requestAnimationFrame: request, setTimeout: later, ResizeObserver: Resizes } = window;
  const { addEventListener: listen } = EventTarget.prototype;
  const { clearRect } = CanvasRenderingContext2D.prototype;
  const nextFrame = () => /** @type {Promise<number>} */ (new Promise((begun) => request(begun)));
  let [script, depth] = [0, 0];

  /** @param {any} callback */
  const timed =
    (callback) =>
    (/** @type {unknown[]} */ ...values) => {
      const began = performance.now();
      depth += 1;
      try {
        return callback(...values);
      } finally {
        depth -= 1;
        if (depth === 0) script += performance.now() - began;
      }
    };

  Object.assign(window, {
    requestAnimationFrame: (/** @type {Function} */ callback) => request(timed(callback)),
    setTimeout: (/** @type {Function} */ callback, /** @type {number} */ delay) => later(timed(callback), delay),
    ResizeObserver: class extends Resizes {
      /** @param {Function} callback */
      constructor(callback) {
        super(timed(callback));
      }
    },
  });
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    listen.call(this, type, timed(listener), options);
  };
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    probe.paints += 1;
    clearRect.apply(this, area);
  };

  window.probe = {
    get game() {
      return /** @type {any} */ (document.querySelector("hanoi-tower"));
    },
    ready: customElements
      .whenDefined("hanoi-tower")
      .then(() => probe.game.ready)
      .then(() => performance.now()),
    paints: 0,

    async record(count) {
      const frames = [];
      for (let last = await nextFrame(); frames.length < count; ) {
        script = 0;
        const now = await nextFrame();
        frames.push({ gap: now - last, script });
        last = now;
      }
      return frames;
    },

    async framesToPaint(type) {
      await new Promise((heard) => listen.call(window, type, heard, { capture: true, once: true }));
      const before = probe.paints;
      // A new observer reports after a frame's animation callbacks, and before that frame is shown.
      const endOfFrame = () =>
        new Promise((ended) => {
          const observer = new Resizes(() => later(ended, 0, observer.disconnect() ?? probe.paints));
          observer.observe(document.body);
        });
      let frames = 1;
      while ((await endOfFrame()) === before && frames < 60) frames += 1;
      return frames;
    },
  };
}
