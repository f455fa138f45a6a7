/** On a phone the whole of a large map is too small to read, so it zooms to what matters. */

/** @import { Viewport } from "../../shell/viewport.js" */
/** @import { Board } from "./types.js" */

const ROOMY_PX = 700;
/** Pixels to a board unit at which a name is 9 px high. */
const READABLE = 0.45;
const MARGIN = 90;

/** Whether the whole map is best left in view. @param {Viewport} viewport @param {Board} board */
function isRoomy({ element: { clientWidth, clientHeight } }, { width, height }) {
  return (
    clientWidth >= ROOMY_PX || Math.min(clientWidth / width, clientHeight / height) >= READABLE
  );
}

/** @param {Board} board @param {number[]} tickets */
function endsOf(board, tickets) {
  return tickets.flatMap((ticket) => {
    const { a, b } = board.tickets[ticket];
    return [board.cities[a], board.cities[b]];
  });
}

/**
 * Brings tickets into view, unless the whole map is in view and large enough already.
 * @param {Viewport} viewport
 * @param {Board} board
 * @param {number[]} tickets
 */
export function frameTickets(viewport, board, tickets) {
  if (isRoomy(viewport, board)) return viewport.fit();
  const ends = endsOf(board, tickets);
  /** @param {number[]} values @param {number} least */
  function span(values, least) {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const size = Math.max(high - low + 2 * MARGIN, least);
    return [(low + high - size) / 2, size];
  }
  const [x, width] = span(
    ends.map(({ x }) => x),
    board.width / 2,
  );
  const [y, height] = span(
    ends.map(({ y }) => y),
    board.height / 2,
  );
  viewport.frame({ x, y, width, height });
}

/**
 * Fills a tall, narrow space with a large map, around the middle of these tickets. Else fits it.
 * @param {Viewport} viewport
 * @param {Board} board
 * @param {number[]} tickets
 */
export function fillHeight(viewport, board, tickets) {
  const { clientWidth, clientHeight } = viewport.element;
  if (isRoomy(viewport, board) || clientHeight < clientWidth * 0.8) return viewport.fit();
  const xs = endsOf(board, tickets).map(({ x }) => x);
  const x = xs.length ? (Math.min(...xs) + Math.max(...xs)) / 2 : board.width / 2;
  viewport.frame({ x, y: 0, width: 1, height: board.height });
}
