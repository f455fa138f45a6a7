/** The sea, the beach and the ports: all that lies around the hexes. */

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

/** @param {Board} board @param {Layout} layout */
export function drawShore(board, layout) {
  const coast = layout.vertices
    .filter((_, vertex) => board.vertices[vertex].hexes.length < 3)
    .sort((a, b) => bearing(ORIGIN, a) - bearing(ORIGIN, b));
  /** @param {string} name @param {number} reach @param {number} wobble */
  const band = (name, reach, wobble) =>
    svg("path", { class: name, d: outline(coast, reach, wobble) });
  return svg(
    "g",
    {},
    band("shelf", 175, 22),
    band("shelf", 118, 14),
    band("shallows", 76, 9),
    waves(),
    band("ripple", 60, 7),
    band("foam", 46, 6),
    band("wet-sand", 40, 5),
    band("sand", 32, 5),
    picture("ship", 96, 96, "translate(-425 370) scale(.7)"),
    picture("ship", 96, 96, "translate(430 -395) scale(-.8 .8)"),
    picture("ship", 96, 96, "translate(-840 190)"),
  );
}

/**
 * A smooth, uneven line around the coast.
 * @param {Point[]} coast
 * @param {number} reach
 * @param {number} wobble
 */
function outline(coast, reach, wobble) {
  const points = coast.map((point, index) =>
    beyond(ORIGIN, point, reach + wobble * Math.sin(index * 1.9 + reach / 40)),
  );
  /** @param {Point} point */
  const pair = ({ x, y }) => `${x.toFixed(0)} ${y.toFixed(0)}`;
  const curves = points.map((point, index) => {
    const next = points[(index + 1) % points.length];
    return `Q${pair(point)} ${pair(middle([point, next]))}`;
  });
  return `M${pair(middle([points[points.length - 1], points[0]]))}${curves.join("")}z`;
}

/** A sunflower spiral scatters them evenly, and the same way each time. */
function waves() {
  const marks = Array.from({ length: 70 }, (_, index) => {
    const [radius, angle] = [Math.sqrt(570 ** 2 + index * 13000), index * GOLDEN_ANGLE];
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
