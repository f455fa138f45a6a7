/** The corners and edges, which can be pointed at and light up when something may go there. */

import { svg } from "../../shell/dom.js";
import { ngettext } from "../../shell/words.js";
import { at } from "./geometry.js";

/** Not a star, which is a seat's emblem. */
const GLINT = "M0-17Q3-3 17 0 3 3 0 17-3 3-17 0-3-3 0-17z";
const PLUS = "M-2-9h4v7h7v4H2v7h-4V2h-7v-4h7z";

/** In the opening, a lamp grows with the pips around its corner. @param {number} pips */
const lampRadius = (pips) => 5 + 1.4 * pips;

/** The figure, for the one corner that is pointed at.
 * @param {import("./geometry.js").Point} point @param {number} pips */
export function drawWorth({ x, y }, pips) {
  return svg(
    "g",
    { class: "worth-tag", transform: at({ x, y: y - 76 }) },
    svg("path", {
      d: "M-56-23H56q10 0 10 10v24q0 10-10 10H11L0 33l-11-12H-56q-10 0-10-10v-24q0-10 10-10z",
    }),
    svg("text", { y: 9 }, ngettext("{count} pip", "{count} pips", pips)),
  );
}

/**
 * @param {number} vertex
 * @param {import("./geometry.js").Point} point
 * @param {number} pips
 */
export function drawCorner(vertex, point, pips) {
  return svg(
    "g",
    { class: "spot corner", "data-vertex": vertex, transform: at(point) },
    svg("circle", { class: "near", r: 24 }),
    svg("circle", { class: "reach", r: 38 }),
    svg("circle", { class: "lamp", r: 20 }),
    svg("path", { class: "glyph", d: "M-8 10V0h-4L0-12 12 0H8v10z" }),
    svg("circle", { class: "worth", r: lampRadius(pips) }),
    svg("path", { class: "glint", d: GLINT }),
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
