/** Where a route runs: an arc of a circle between its cities, with a lane for each half. */

/** @import { Board, Point } from "./types.js" */
/** @typedef {Point & {angle: number}} Pose A point, and the heading there in degrees. */

/**
 * @typedef {object} Track
 * @property {Pose[]} cars
 * @property {number} carLength
 * @property {Pose} middle
 * @property {string} whole A path from city to city.
 * @property {string} under A path beneath the cars, kept clear of the other half of a double.
 * @property {string} reach The area in which a tap means this route.
 */

const LANE = 10;
const TUNNEL_LANE = 11.5;
const COUPLING = 5;
const REACH = 22;

/** @param {number} value */
const round = (value) => Math.round(value * 10) / 10;

/** @param {Point[]} points */
export const polyline = (points) => `M${points.map(({ x, y }) => `${round(x)} ${round(y)}`)}`;

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} bend How far the middle bows to the right.
 */
export function arc(from, to, bend) {
  const chord = Math.hypot(to.x - from.x, to.y - from.y);
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const halfTurn = 2 * Math.atan((2 * bend) / chord);
  const length = bend ? (chord * halfTurn) / Math.sin(halfTurn) : chord;

  /** The pose `distance` along the arc, and `right` of it. @param {number} distance */
  function at(distance, right = 0) {
    const turned = (halfTurn * distance) / length;
    const reach = turned ? (distance * Math.sin(turned)) / turned : distance;
    const bearing = heading + halfTurn - turned;
    const facing = bearing - turned;
    return {
      x: from.x + reach * Math.cos(bearing) - right * Math.sin(facing),
      y: from.y + reach * Math.sin(bearing) + right * Math.cos(facing),
      angle: (facing * 180) / Math.PI,
    };
  }

  /** @param {number} start @param {number} end */
  function points(start, end, right = 0) {
    const steps = bend ? Math.ceil((end - start) / 20) : 1;
    return Array.from({ length: steps + 1 }, (_, i) =>
      at(start + ((end - start) * i) / steps, right),
    );
  }

  return { length, at, points };
}

/**
 * Wide along the way, and narrow at the cities, where routes crowd. The halves of a double meet
 * along its middle.
 * @param {ReturnType<typeof arc>} line
 * @param {number} start
 * @param {number} end
 * @param {number} lane
 */
function reach(line, start, end, lane) {
  const taper = Math.min(50, (end - start) / 2);
  /** @param {number} side */
  function edge(side) {
    if (side * lane < 0) return line.points(start, end);
    const wide = line.points(start + taper, end - taper + 1, lane + side * REACH);
    return [line.at(start, lane + side * LANE), ...wide, line.at(end, lane + side * LANE)];
  }
  return `${polyline([...edge(1), ...edge(-1).reverse()])}z`;
}

/** The other half of a double route, or −1. @param {Board} board @param {number} index */
export function twinOf({ routes }, index) {
  const route = routes[index];
  return routes.findIndex(({ a, b }, i) => i !== index && a === route.a && b === route.b);
}

/** @param {Board} board @returns {Track[]} */
export function layTracks(board) {
  const { cities, routes } = board;
  return routes.map((route, index) => {
    const twin = twinOf(board, index);
    const side = twin < 0 ? 0 : Math.sign(index - twin);
    const lane = side * (route.tunnel ? TUNNEL_LANE : LANE);
    const [from, to] = [cities[route.a], cities[route.b]];
    const line = arc(from, to, route.bend);
    const [start, end] = [route.ends[0], line.length - route.ends[1]];
    const pitch = (end - start) / route.length;
    return {
      cars: Array.from({ length: route.length }, (_, i) =>
        line.at(start + pitch * (i + 0.5), lane),
      ),
      carLength: pitch - COUPLING,
      middle: line.at((start + end) / 2, lane),
      whole: polyline([from, ...line.points(start, end, lane), to]),
      under: polyline(line.points(start + 8, end - 8, lane + side * 2)),
      reach: reach(line, start, end, lane),
    };
  });
}

/**
 * A closed path through corners that are given relative to a pose.
 * @param {Pose} pose
 * @param {number[][]} corners
 */
export function outline({ x, y, angle }, corners) {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const points = corners.map(([u, v]) => ({ x: x + u * cos - v * sin, y: y + u * sin + v * cos }));
  return `${polyline(points)}z`;
}

/** The corners of a box that reaches `u` along and `v` across, with its own corners cut off.
 * @param {number} u @param {number} v @param {number} bevel */
export function block(u, v, bevel) {
  return bothEdges([
    [-u, bevel - v],
    [bevel - u, -v],
    [u - bevel, -v],
    [u, bevel - v],
  ]);
}

/** An edge, and then the same edge turned half round. @param {number[][]} edge */
export const bothEdges = (edge) => [...edge, ...edge.map(([u, v]) => [-u, -v])];
