// Watching what a page asks for and draws, frame by frame.

/** Runs in the page before its own scripts, and leaves `watched` there. */
function instrument() {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  const { clearRect } = CanvasRenderingContext2D.prototype;
  /** Of 255. Less than the faintest tint on the board. */
  const NOTICEABLE = 20;
  const waiting = new Set();
  const watched = {
    requests: 0,
    paints: 0,
    /** Lets frames pass without counting them. It resolves after all that a frame does, painting included. */
    async frames(count = 1) {
      for (let frame = 0; frame < count; frame += 1) await new Promise((done) => request(() => setTimeout(done)));
    },
    /** Resolves once no frame has been asked for during three. */
    async rest() {
      for (let before; before !== watched.requests || waiting.size > 0; await watched.frames(3)) {
        before = watched.requests;
      }
    },
    /** What a board's canvas shows. Reading a copy leaves the canvas itself drawn as it usually is. */
    pixels(game = document.querySelector("hanoi-tower")) {
      const canvas = game.shadowRoot.querySelector("[part=board] canvas");
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, canvas.width, canvas.height);
    },
    /**
     * How many pixels differ. A clip changes the smoothing of an edge, so a pixel counts only if its colour lies
     * outside the range of those around it in the other picture.
     */
    difference(one, other) {
      const [ours, theirs] = [one, other].map(({ data }) => new Uint32Array(data.buffer));
      if (ours.length !== theirs.length) return ours.length;
      const around = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => row * one.width + column));
      const level = (pixel, shift) => (shift === 24 ? 1 : ((pixel >>> shift) & 255) / 255) * (pixel >>> 24);
      const standsOut = (pixel, picture, at) =>
        [0, 8, 16, 24].some((shift) => {
          const gaps = around.map((step) => level(pixel, shift) - level(picture[at + step], shift));
          return Math.min(...gaps) > NOTICEABLE || Math.max(...gaps) < -NOTICEABLE;
        });
      const differs = (at) => standsOut(ours[at], theirs, at) || standsOut(theirs[at], ours, at);
      let count = 0;
      for (let at = 0; at < ours.length; at += 1) if (ours[at] !== theirs[at] && differs(at)) count += 1;
      return count;
    },
  };
  window.watched = watched;
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => waiting.delete(id) && callback(time));
    waiting.add(id);
    watched.requests += 1;
    return id;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id) && cancel(id);
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    watched.paints += 1;
    clearRect.apply(this, area);
  };
}

export const watchFrames = (page) => page.addInitScript(instrument);

/** Changes the window's size and pixel ratio, even in full screen. */
export async function emulateScreen(page, cdp, screen) {
  await cdp.send("Emulation.setDeviceMetricsOverride", { ...screen, mobile: false });
  // An emulated ratio reaches media queries only along with a change in some other emulated feature.
  for (const contrast of ["more", "no-preference"]) await page.emulateMedia({ contrast });
}
