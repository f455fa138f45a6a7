/** The players' pieces, and how they arrive. */

import { svg } from "../../shell/dom.js";
import { EMBLEMS, emblemShape } from "../../shell/emblems.js";
import { animate } from "../../shell/motion.js";
import { stamp } from "./stamp.js";
import { block, outline } from "./track.js";

/** @import { Pose, Track } from "./track.js" */

const CAR_WIDTH = 18;
const CAR_DELAY_MS = 110;
const DROP_MS = 380;
const HOUSE = "M-15 13V-4h-4l7-8h6l6-8 6 8h6l7 8h-4v17z";

/** @param {Pose} pose @param {number} length @param {number} seat */
function car({ x, y, angle }, length, seat) {
  // Whichever way the route runs, the lit edge stays on top.
  const upright = angle - 180 * Math.round(angle / 180);
  const half = length / 2 + 0.5;
  /** @param {number[][]} corners */
  const at = (corners, dx = 0, dy = 0) =>
    outline({ x: x + dx, y: y + dy, angle: upright }, corners);
  /** @param {number} from @param {number} to */
  const pane = (from, to) =>
    at([
      [from, -3],
      [to, -3],
      [to, 3],
      [from, 3],
    ]);
  const body = block(half, CAR_WIDTH / 2, 2);
  const shapes = {
    "piece-shadow": at(body, 2, 4.5),
    "piece-side": at(body, 0, 2),
    "piece-top": at(body),
    "car-windows": pane(4.5 - half, -10) + pane(10, half - 4.5),
    "piece-shine": at([
      [4 - half, -6.5],
      [half - 4, -6.5],
    ]),
    "emblem-shape": stamp(EMBLEMS[seat].path, 14, { x, y }),
  };
  const paths = Object.entries(shapes).map(([name, d]) => svg("path", { class: name, d }));
  return svg("g", { class: "car" }, paths);
}

/** @param {Track} track @param {number} seat */
export function train(track, seat) {
  return svg(
    "g",
    { class: "train", "data-seat": seat },
    svg("path", { class: "train-coupling", d: track.whole }),
    track.cars.map((pose) => car(pose, track.carLength, seat)),
  );
}

/** A station that stands on (0, 0). @param {number} seat */
export function station(seat) {
  return svg(
    "g",
    { class: "station", "data-seat": seat },
    svg("path", { class: "piece-shadow", d: HOUSE, transform: "translate(2.5 4.5)" }),
    svg("path", { class: "station-rim", d: HOUSE }),
    svg("path", { class: "piece-top", d: HOUSE }),
    svg("path", { class: "piece-side", d: "M-19-4l7-8h6l6-8 6 8h6l7 8z" }),
    svg("circle", { class: "station-clock", cy: -11, r: 3 }),
    emblemShape(seat, 14, 0, 4.5),
  );
}

/** @param {Element} piece @param {number} height @param {number} delay */
function drop(piece, height, delay) {
  animate(
    piece,
    [
      { opacity: 0, transform: `translateY(${-height}px) scale(1.6)`, easing: "ease-in" },
      { opacity: 1, transform: "none", offset: 0.65, easing: "ease-out" },
      { transform: "translateY(-3px)", offset: 0.82 },
      { transform: "none" },
    ],
    { duration: DROP_MS, delay, fill: "backwards", easing: "linear" },
  );
}

/** Cars drop in one by one, then the route pulses. @param {Element} route */
export function dropTrain(route) {
  const cars = [...route.querySelectorAll(".train .car")];
  for (const [i, piece] of cars.entries()) drop(piece, 34, i * CAR_DELAY_MS);
  ripple(route, (cars.length - 1) * CAR_DELAY_MS, { strokeWidth: ["22px", "76px"] });
}

/** A pulse runs along a chain of routes. @param {Element[]} routes */
export function runAlong(routes) {
  for (const [i, route] of routes.entries()) {
    ripple(route, 700 + i * CAR_DELAY_MS, { strokeWidth: ["22px", "76px"] });
  }
}

/** A station drops in, and a ring spreads from where it lands. @param {Element} city */
export function dropStation(city) {
  for (const piece of city.querySelectorAll(".station")) drop(piece, 80, 0);
  ripple(city, 0, { transform: ["scale(1)", "scale(3.6)"] });
}

/** @param {Element} place @param {number} delay @param {PropertyIndexedKeyframes} spread */
function ripple(place, delay, spread) {
  const timing = { duration: 650, delay: delay + DROP_MS * 0.65, easing: "ease-out" };
  const fade = { opacity: [0.9, 0], visibility: ["visible", "visible"] };
  for (const ring of place.querySelectorAll(".ripple")) {
    animate(ring, { ...spread, ...fade }, { ...timing, fill: "none" });
  }
}
