/** Routes and cities as they are printed, before anyone builds on them. */

import { svg } from "../../shell/dom.js";
import { stamp } from "./stamp.js";
import { SYMBOLS } from "./symbols.js";
import { block, bothEdges, outline } from "./track.js";

/** @import { Pose, Track } from "./track.js" */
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

/** A ferry's space comes to a point at each end, like a boat. @param {number} length */
function hull(length) {
  const [u, v] = [length / 2, SPACE_WIDTH / 2 + 0.5];
  return bothEdges([
    [-u - 2, 0],
    [2 - u, 3 - v],
    [9 - u, -v],
    [u - 9, -v],
    [u - 2, 3 - v],
  ]);
}

/** The spaces that only a wild can pay for. @param {Pose[]} cars @param {number[][]} space */
function wildSpaces(cars, space) {
  /** @param {string} name @param {(car: Pose) => string} draw */
  const each = (name, draw) => svg("path", { class: name, d: cars.map(draw).join("") });
  return svg(
    "g",
    { class: "ferry-wilds", "data-card": "wild" },
    each("route-spaces", (car) => outline(car, space)),
    each("ferry-roundel", (car) => stamp(SYMBOLS.yellow.path, 25, car)),
    each("ferry-spark", (car) => stamp(SYMBOLS.wild.path, 18, car)),
  );
}

/** @param {Route} route @param {Track} track @param {number} index */
export function routeNode({ color, tunnel, ferry = 0 }, track, index) {
  /** @param {Pose[]} cars @param {number[][]} corners */
  const eachOf = (cars, corners) => cars.map((pose) => outline(pose, corners)).join("");
  const space = ferry ? hull(track.carLength) : block(track.carLength / 2, SPACE_WIDTH / 2, 1.5);
  const coloured = track.cars.slice(ferry);
  const symbols = color !== "grey" && coloured.map((car) => stamp(SYMBOLS[color].path, 11, car));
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
      tunnel &&
        svg("path", { class: "route-teeth", d: eachOf(track.cars, teeth(track.carLength)) }),
      svg("path", { class: "route-spaces", d: eachOf(coloured, space) }),
      symbols && svg("path", { class: "card-symbol", d: symbols.join("") }),
      ferry > 0 && wildSpaces(track.cars.slice(0, ferry), space),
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
