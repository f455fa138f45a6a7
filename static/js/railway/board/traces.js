/** Tickets drawn over the board. */

import { svg } from "../../shell/dom.js";
import { arc, polyline } from "./track.js";

/** @import { Track } from "./track.js" */
/** @import { Board, Point, Trace } from "./types.js" */

const LETTER_GAP = 42;
const SIGNS = {
  open: "M-4 8V-7l11 4-11 4",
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

/** @param {string} name @param {Trace} trace */
const marks = (name, { state = "open", tag, faint }) => ({
  class: faint ? `${name} is-faint` : name,
  "data-state": state,
  "data-tag": tag,
});

/** @param {Board} board @param {Track[]} tracks @param {Trace} trace */
function line({ cities }, tracks, trace) {
  const { a, b, routes = [], borrowed = [] } = trace;
  const own = routes.filter((route) => !borrowed.includes(route));
  /** @param {number[]} way */
  const along = (way) => way.map((route) => tracks[route].whole).join("");
  return svg(
    "g",
    marks("trace", trace),
    own.length + borrowed.length === 0 && stroke(flight(cities[a], cities[b]), "trace-flight"),
    own.length > 0 && stroke(along(own), "trace-way"),
    borrowed.length > 0 && stroke(along(borrowed), "trace-borrowed"),
  );
}

/**
 * Lettered tickets that share a city stand side by side, so that each letter can be read.
 * @param {Board} board
 * @param {number} city
 * @param {Trace} trace
 * @param {Trace[]} traces
 * @returns {Point}
 */
function endPoint({ cities }, city, trace, traces) {
  const { x, y } = cities[city];
  const sharing = traces.filter(({ a, b, tag }) => tag !== undefined && [a, b].includes(city));
  const place = sharing.indexOf(trace);
  return { x: place < 0 ? x : x + (place - (sharing.length - 1) / 2) * LETTER_GAP, y };
}

/** @param {Point} point @param {Trace} trace */
function end({ x, y }, trace) {
  const { state = "open", tag } = trace;
  return svg(
    "g",
    { ...marks("trace-end", trace), transform: `translate(${x} ${y})` },
    svg("circle", { class: "trace-glow", r: 28 }),
    svg("circle", { class: "trace-disc", r: 16 }),
    tag === undefined
      ? svg("path", { class: "trace-sign", d: SIGNS[state] })
      : svg("text", { class: "trace-letter", dy: "0.35em" }, String.fromCharCode(65 + tag)),
  );
}

/** Where two tickets share a city, the one that matters more shows. @param {Trace} trace */
const weight = ({ state, faint }) => (faint ? 0 : 2) + (state === "done" ? 0 : 1);

/**
 * Every line, and then every end, so that no line covers a marker.
 * @param {Board} board
 * @param {Track[]} tracks
 * @param {Trace[]} traces
 */
export function traceNodes(board, tracks, traces) {
  const stacked = traces.toSorted((one, other) => weight(one) - weight(other));
  return [
    ...stacked.map((trace) => line(board, tracks, trace)),
    ...stacked.flatMap((trace) =>
      [trace.a, trace.b].map((city) => end(endPoint(board, city, trace, traces), trace)),
    ),
  ];
}
