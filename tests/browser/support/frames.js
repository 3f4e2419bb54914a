// Watching what a page asks for and draws, frame by frame.

/** Runs in the page before its own scripts, and leaves `watched` there. */
function instrument() {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  const { clearRect } = CanvasRenderingContext2D.prototype;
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
    /** How many pixels differ by more than smoothing would explain. */
    difference({ data: one }, { data: other }) {
      let count = Math.abs(one.length - other.length);
      for (let at = 0; at < one.length; at += 4) {
        const apart = (channel) =>
          Math.abs(one[at + channel] * one[at + 3] - other[at + channel] * other[at + 3]) / 255;
        if (Math.max(apart(0), apart(1), apart(2), Math.abs(one[at + 3] - other[at + 3])) > 80) count += 1;
      }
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
