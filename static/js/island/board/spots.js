/** The corners and edges, which can be pointed at and light up when something may go there. */

import { svg } from "../../shell/dom.js";
import { at } from "./geometry.js";

/** A spot with this many pips is marked out in set-up. */
const RICH = 11;
const PLUS = "M-2-9h4v7h7v4H2v7h-4V2h-7v-4h7z";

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
    svg("circle", { class: "lamp", r: 20 }),
    svg("path", { class: "glyph", d: "M-8 10V0h-4L0-12 12 0H8v10z" }),
    svg("text", { y: 7.5 }, pips),
    svg("path", { class: "upgrade", d: "M-40-14l13 15h-7v11h-12V1h-7z" }),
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
    svg("path", { class: "lane", d: "M-30 0h60" }),
    svg("circle", { class: "lamp", r: 15 }),
    svg("path", { class: "glyph", d: PLUS, transform: `rotate(${-point.angle})` }),
  );
}
