// Finds the card a place on the board where it covers no disk.

const MARGIN = 6;
/** On a smaller board a card would be most of the picture. */
const LEAST_BOARD = { width: 260, height: 170 };
/** From the roomiest. */
const SIZES = ["large", "medium", "small", "tiny"];
/** In a win's ripple a stack rises by less than this share of its height. */
const HOP = 0.25;

/**
 * The boxes above each run of pegs that no stack reaches into, the largest first. They end at the stand's near edge,
 * since the pegs' names and a scattered goal are below it.
 * @param {HTMLElement} board
 */
function clearings(board) {
  const grips = /** @type {HTMLElement[]} */ ([...board.querySelectorAll(".grip")]);
  const columns = grips.map(({ style }, peg) => {
    // From the style, as a grip has no box while the board is read-only.
    const [top, width, height] = [style.top, style.width, style.height].map(Number.parseFloat);
    const middle = (board.clientWidth * (peg + 0.5)) / grips.length;
    return { left: middle - width / 2, right: middle + width / 2, top, bottom: top + height, height };
  });
  const stacks = columns.filter((stack) => stack.height > 0);
  const edge = Math.max(...stacks.map((stack) => stack.bottom));
  const boxes = [0, ...stacks.map((stack) => stack.right)].flatMap((left) =>
    [...stacks.map((stack) => stack.left), board.clientWidth].map((right) => {
      const under = stacks.filter((stack) => stack.right > left && stack.left < right);
      const bottom = Math.min(edge, ...under.map((stack) => stack.top - HOP * stack.height));
      return { left: left + MARGIN, width: right - left - 2 * MARGIN, height: bottom - 2 * MARGIN };
    }),
  );
  return boxes.filter((box) => box.width > 0 && box.height > 0).sort((a, b) => b.width * b.height - a.width * a.height);
}

/**
 * Hides the card if there is no room.
 * @param {HTMLElement} card
 * @param {HTMLElement} board
 * @param {boolean} isNeeded it holds the only way on, so it may cover disks rather than hide
 */
export function place(card, board, isNeeded) {
  const isRoomy = board.clientWidth >= LEAST_BOARD.width && board.clientHeight >= LEAST_BOARD.height;
  const boxes = isRoomy ? clearings(board) : [];

  /** @type {(size: string, box: { left: number, width: number, height: number }) => boolean} */
  function fits(size, { left, width, height }) {
    card.dataset.size = size;
    card.style.maxWidth = `min(${width}px, 30em)`;
    card.style.left = `${left + (width - card.offsetWidth) / 2}px`;
    card.style.top = `${MARGIN + Math.max(0, height - card.offsetHeight) * 0.3}px`;
    return card.offsetHeight <= height && card.scrollWidth <= card.clientWidth;
  }

  card.hidden = false;
  if (SIZES.some((size) => boxes.some((box) => fits(size, box)))) return;
  if (isNeeded) fits("tiny", { left: MARGIN, width: board.clientWidth - 2 * MARGIN, height: 0 });
  else card.hidden = true;
}
