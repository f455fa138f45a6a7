/** The sea, the lagoon, the beaches and the ports: all that lies around the hexes. */

import { svg } from "../../shell/dom.js";
import { pgettext } from "../../shell/words.js";
import { picture } from "../art.js";
import { at, bearing, beyond, middle } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Layout} Layout */
/** @typedef {import("../types.js").Board} Board */

const ORIGIN = { x: 0, y: 0 };
const PORT_REACH = 74;
const MARGIN = 50;
const WAVE = "q6 0 11-7q5 7 11 7";
const GOLDEN_ANGLE = 2.39996;

/** A band's class, how far from the land it ends, and how unevenly. @typedef {[string, number, number]} Band */

/** Each lies over the one before, so the sea's are drawn toward the land. @type {Band[]} */
const SEA = [
  ["shelf", 175, 22],
  ["shelf", 118, 14],
  ["shallows", 76, 9],
  ["ripple", 60, 7],
  ["foam", 46, 6],
  ["wet-sand", 40, 5],
  ["sand", 32, 5],
];

/** A lagoon is painted over the island's sand, and so away from the land. @type {Band[]} */
const LAGOON = [
  ["wet-sand", 22, 3],
  ["foam", 29, 3],
  ["shallows", 35, 4],
  ["ripple", 50, 5],
  ["deeps", 76, 8],
  ["deeps", 122, 9],
];

/** @param {Board} board @param {Layout} layout */
export function drawShore(board, layout) {
  const [coast, ...lagoons] = shoresOf(board, layout).map((loop) =>
    loop.map((vertex) => layout.vertices[vertex]),
  );
  const { width, height } = shoreBounds(board, layout);
  /** @param {Point[]} shore @param {Band[]} bands @param {1 | -1} side */
  const paint = (shore, bands, side) =>
    bands.map(([name, reach, wobble]) =>
      svg("path", { class: name, d: outline(shore, side * reach, wobble) }),
    );
  /** @param {Point} point @param {string} scale */
  const ship = (point, scale) => picture("ship", 96, 96, `${at(point)} scale(${scale})`);
  return svg(
    "g",
    {},
    paint(coast, SEA, 1),
    waves(Math.max(...coast.map(({ x, y }) => Math.hypot(x, y))) + 134),
    lagoons.flatMap((shore) => [...paint(shore, LAGOON, -1), ship(middle(shore), ".8")]),
    ship({ x: 75 - width / 2, y: height / 2 - 85 }, ".7"),
    ship({ x: width / 2 - 75, y: 65 - height / 2 }, "-.8 .8"),
    ship({ x: -width / 2 - 320, y: 190 }, "1"),
  );
}

/** An old replay names no shores, and its one coast is round. @param {Board} board @param {Layout} layout */
function shoresOf({ shores, vertices }, layout) {
  /** @param {number} vertex */
  const angle = (vertex) => bearing(ORIGIN, layout.vertices[vertex]);
  const coastal = [...vertices.keys()].filter((vertex) => vertices[vertex].hexes.length < 3);
  return shores ?? [coastal.sort((a, b) => angle(a) - angle(b))];
}

/**
 * A smooth, uneven line that follows a clockwise shore.
 * @param {Point[]} shore
 * @param {number} reach Outside it, or if negative inside.
 * @param {number} wobble
 */
function outline(shore, reach, wobble) {
  // A far line takes its direction from a longer stretch, or it would cross itself in a bay.
  const span = Math.ceil(Math.abs(reach) / 50);
  const points = shore.map(({ x, y }, index) => {
    const [from, to] = [-span, span].map(
      (step) => shore[(index + step + shore.length) % shore.length],
    );
    const stretch =
      (reach + wobble * Math.sin(index * 1.9 + reach / 40)) /
      Math.hypot(to.x - from.x, to.y - from.y);
    return { x: x + (to.y - from.y) * stretch, y: y - (to.x - from.x) * stretch };
  });
  /** @param {Point} point */
  const pair = ({ x, y }) => `${x.toFixed(0)} ${y.toFixed(0)}`;
  const curves = points.map((point, index) => {
    const next = points[(index + 1) % points.length];
    return `Q${pair(point)} ${pair(middle([point, next]))}`;
  });
  return `M${pair(middle([points[points.length - 1], points[0]]))}${curves.join("")}z`;
}

/** A sunflower spiral scatters them evenly, and the same way each time. @param {number} nearest */
function waves(nearest) {
  const marks = Array.from({ length: 70 }, (_, index) => {
    const [radius, angle] = [Math.sqrt(nearest ** 2 + index * 13000), index * GOLDEN_ANGLE];
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => Math.round(part * radius));
    return `M${x - 22} ${y}${WAVE}${WAVE}`;
  });
  return svg("path", { class: "waves", d: marks.join("") });
}

/** @param {import("../types.js").Port} port @param {Layout} layout */
const signOf = ({ hex, edge }, layout) => beyond(layout.hexes[hex], layout.edges[edge], PORT_REACH);

/** The least box that holds the beach and every port. @param {Board} board @param {Layout} layout */
export function shoreBounds(board, layout) {
  const points = [...layout.vertices, ...board.ports.map((port) => signOf(port, layout))];
  const right = MARGIN + Math.max(...points.map(({ x }) => Math.abs(x)));
  const bottom = MARGIN + Math.max(...points.map(({ y }) => Math.abs(y)));
  return { x: -right, y: -bottom, width: 2 * right, height: 2 * bottom };
}

/**
 * A pier from each of the port's two corners to its sign.
 * @param {Board} board
 * @param {Layout} layout
 * @param {number} index
 */
export function drawPort(board, layout, index) {
  const { edge, resource, rate } = board.ports[index];
  const sign = signOf(board.ports[index], layout);
  const piers = board.edges[edge].map((vertex) => {
    const foot = layout.vertices[vertex];
    return svg(
      "g",
      { transform: `${at(foot)} rotate(${bearing(foot, sign)})` },
      svg("path", { class: "pier-posts", d: "M30-10v20M54-10v20" }),
      svg("path", { class: "pier", d: "M6-8h66V8H6z" }),
      svg("path", { class: "pier-planks", d: "M10 0h60" }),
    );
  });
  const face = resource
    ? [
        picture(`symbols/${resource}`, 40, 40, "translate(0 -13)"),
        svg("text", { y: 25 }, `${rate}:1`),
      ]
    : [
        svg("text", { class: "any", y: -8 }, pgettext("port", "any")),
        svg("text", { class: "rate", y: 19 }, `${rate}:1`),
      ];
  return svg(
    "g",
    { class: "port", "data-port": index, "data-card": resource },
    piers,
    svg(
      "g",
      { transform: at(sign) },
      svg("circle", { class: "shadow", cx: 2, cy: 5, r: 39 }),
      svg("circle", { class: "port-sign", r: 37 }),
      face,
    ),
  );
}
