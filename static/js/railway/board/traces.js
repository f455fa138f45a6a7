/** Tickets drawn over the board. */

import { svg } from "../../shell/dom.js";
import { arc, polyline } from "./track.js";

/** @import { Track } from "./track.js" */
/** @import { Board, Point, Trace } from "./types.js" */

const SIGNS = {
  open: "M0-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  done: "M-6 0l4 4.5L6-5",
  failed: "M-5-5L5 5M5-5L-5 5",
};

/** The line that a ticket is drawn with, always bowed upward. @param {Point} a @param {Point} b */
export function flight(a, b) {
  const line = arc(a, b, (a.x - b.x) / 12);
  return polyline(line.points(0, line.length));
}

/** @param {string} d @param {string} kind */
function stroke(d, kind) {
  return svg(
    "g",
    { class: kind },
    svg("path", { class: "trace-casing", d }),
    svg("path", { class: "trace-line", d }),
  );
}

/**
 * Every line, and then every end, so that no line covers a marker.
 * @param {Board} board
 * @param {Track[]} tracks
 * @param {Trace[]} traces
 */
export function traceNodes({ cities }, tracks, traces) {
  /** @param {number[]} routes */
  const along = (routes) => routes.map((route) => tracks[route].whole).join("");
  const lines = traces.map(({ a, b, state = "open", routes = [], borrowed = [] }) => {
    const own = routes.filter((route) => !borrowed.includes(route));
    return svg(
      "g",
      { class: "trace", "data-state": state },
      own.length + borrowed.length === 0 && stroke(flight(cities[a], cities[b]), "trace-flight"),
      own.length > 0 && stroke(along(own), "trace-way"),
      borrowed.length > 0 && stroke(along(borrowed), "trace-borrowed"),
    );
  });
  // Where two tickets share a city, the one that is still to do shows.
  const doneFirst = traces.toSorted((p, q) => +(q.state === "done") - +(p.state === "done"));
  const ends = doneFirst.flatMap(({ a, b, state = "open" }) =>
    [cities[a], cities[b]].map(({ x, y }) =>
      svg(
        "g",
        { class: "trace-end", "data-state": state, transform: `translate(${x} ${y})` },
        svg("circle", { class: "trace-glow", r: 27 }),
        svg("circle", { class: "trace-disc", r: 15 }),
        svg("path", { class: "trace-sign", d: SIGNS[state] }),
      ),
    ),
  );
  return [...lines, ...ends];
}
