/** Where things are, in units of which a hex's side is 100, with the island's middle at 0, 0. */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {ReturnType<typeof layOut>} Layout */

const SIDE = 100;

/** @param {Point[]} points @returns {Point} */
export function middle(points) {
  const sum = points.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }));
  return { x: sum.x / points.length, y: sum.y / points.length };
}

/** The point at a distance from `from`, straight away from `origin`.
 * @param {Point} origin @param {Point} from @param {number} distance @returns {Point} */
export function beyond(origin, from, distance) {
  const stretch = distance / Math.hypot(from.x - origin.x, from.y - origin.y);
  return { x: from.x + (from.x - origin.x) * stretch, y: from.y + (from.y - origin.y) * stretch };
}

/** In degrees. @param {Point} from @param {Point} to */
export const bearing = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** @param {Point} point */
export const at = ({ x, y }) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

/** The path of a hex about the origin. @param {number} radius */
export function hexPath(radius) {
  const half = (radius * Math.sqrt(3)) / 2;
  return `M0 ${-radius}l${half} ${radius / 2}v${radius}L0 ${radius}l${-half} ${-radius / 2}v${-radius}z`;
}

/** @param {import("../types.js").Board} board */
export function layOut(board) {
  /** @param {Point} point */
  const scaled = ({ x, y }) => ({ x: (x * SIDE * Math.sqrt(3)) / 2, y: (y * SIDE) / 2 });
  const vertices = board.vertices.map(scaled);
  const edges = board.edges.map(([a, b]) => ({
    ...middle([vertices[a], vertices[b]]),
    // Within a quarter turn of level, so that a road's lit side is always its upper one.
    angle: ((Math.round(bearing(vertices[a], vertices[b])) + 270) % 180) - 90,
  }));
  return { vertices, hexes: board.hexes.map(scaled), edges };
}
