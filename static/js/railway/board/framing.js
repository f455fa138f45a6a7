/** On a phone the whole map is too small to read, so it zooms to what matters. */

/** @import { Viewport } from "../../shell/viewport.js" */
/** @import { Board } from "./types.js" */

const ROOMY_PX = 700;
const MARGIN = 90;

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
  if (viewport.element.clientWidth >= ROOMY_PX) return viewport.fit();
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
 * Fills a tall, narrow space with the map, around the middle of these tickets. Else fits it.
 * @param {Viewport} viewport
 * @param {Board} board
 * @param {number[]} tickets
 */
export function fillHeight(viewport, board, tickets) {
  const { clientWidth, clientHeight } = viewport.element;
  if (clientWidth >= ROOMY_PX || clientHeight < clientWidth * 0.8) return viewport.fit();
  const xs = endsOf(board, tickets).map(({ x }) => x);
  const x = xs.length ? (Math.min(...xs) + Math.max(...xs)) / 2 : board.width / 2;
  viewport.frame({ x, y: 0, width: 1, height: board.height });
}
