/** Routes and cities as they are printed, before anyone builds on them. */

import { svg } from "../../shell/dom.js";
import { stamp } from "./stamp.js";
import { SYMBOLS } from "./symbols.js";
import { block, bothEdges, outline } from "./track.js";

/** @import { Track } from "./track.js" */
/** @import { City, Route } from "./types.js" */

const SPACE_WIDTH = 15;
const TEETH = 5;
const LINE_HEIGHT = 19;

/** @param {number} length */
function teeth(length) {
  const edge = Array.from({ length: 2 * TEETH + 1 }, (_, i) => [
    length * (i / (2 * TEETH) - 0.5),
    -SPACE_WIDTH / 2 - (i % 2 ? 4.8 : 0.4),
  ]);
  return bothEdges(edge);
}

/** @param {Route} route @param {Track} track @param {number} index */
export function routeNode({ color, tunnel }, track, index) {
  /** @param {number[][]} corners */
  const eachCar = (corners) => track.cars.map((pose) => outline(pose, corners)).join("");
  const space = block(track.carLength / 2, SPACE_WIDTH / 2, 1.5);
  const symbols = color !== "grey" && track.cars.map((car) => stamp(SYMBOLS[color].path, 11, car));
  return svg(
    "g",
    { class: tunnel ? "route is-tunnel" : "route", "data-route": index, "data-card": color },
    svg("path", { class: "ripple", d: track.under }),
    svg("path", { class: "halo-edge", d: track.under }),
    svg("path", { class: "halo", d: track.under }),
    svg("path", { class: "route-rail", d: track.whole }),
    svg(
      "g",
      { class: "route-open" },
      tunnel && svg("path", { class: "route-teeth", d: eachCar(teeth(track.carLength)) }),
      svg("path", { class: "route-spaces", d: eachCar(space) }),
      symbols && svg("path", { class: "card-symbol", d: symbols.join("") }),
    ),
    svg("path", { class: "hit", d: track.reach }),
  );
}

/** @param {City} city @param {number} index */
export function cityNode({ x, y }, index) {
  return svg(
    "g",
    { class: "city", "data-city": index, transform: `translate(${x} ${y})` },
    svg("circle", { class: "ripple", r: 16 }),
    svg("circle", { class: "halo", r: 21 }),
    svg("circle", { class: "city-ring", r: 11.5 }),
    svg("circle", { class: "city-dot", r: 6 }),
    svg("circle", { class: "hit", r: 20 }),
  );
}

/** @param {City} city */
export function labelNode({ name, x, y, label, wrap }) {
  const lines = wrap ? name.split(/ (?=\S+$)/) : [name];
  const top = y + label[1] - (LINE_HEIGHT * (lines.length - 1)) / 2;
  return svg(
    "text",
    { class: "city-name" },
    lines.map((line, i) =>
      svg("tspan", { x: x + label[0], y: top + LINE_HEIGHT * i, dy: "0.33em" }, line),
    ),
  );
}
