/** The corners and edges, which can be pointed at and light up when something may go there. */

import { svg } from "../../shell/dom.js";
import { at } from "./geometry.js";

/** A spot with this many pips is marked out in set-up. */
const RICH = 11;

/**
 * @param {number} vertex
 * @param {import("./geometry.js").Point} point
 * @param {number} pips
 */
export function drawCorner(vertex, point, pips) {
  return svg(
    "g",
    {
      class: `spot corner${pips >= RICH ? " rich" : ""}`,
      "data-vertex": vertex,
      transform: at(point),
    },
    svg("circle", { class: "near", r: 24 }),
    svg("circle", { class: "reach", r: 38 }),
    svg("circle", { class: "lamp", r: 18 }),
    svg("text", { y: 7.5 }, pips),
    svg("path", { class: "upgrade", d: "M0-56l14 16H6v10H-6v-10h-8z" }),
  );
}

/**
 * @param {number} edge
 * @param {import("./geometry.js").Point & {angle: number}} point
 */
export function drawEdge(edge, point) {
  return svg(
    "g",
    { class: "spot edge", "data-edge": edge, transform: `${at(point)} rotate(${point.angle})` },
    svg("rect", { class: "near", x: -30, y: -12, width: 60, height: 24 }),
    svg("circle", { class: "reach", r: 38 }),
    svg("rect", { class: "lamp", x: -25, y: -8, width: 50, height: 16, rx: 8 }),
  );
}
