/** Tickets drawn over the board. */

import { svg } from "../../shell/dom.js";
import { colourOf, letterOf } from "../tickets/letters.js";
import { arc, polyline } from "./track.js";

/** @import { Track } from "./track.js" */
/** @import { Board, Point, Trace } from "./types.js" */

const LETTER_GAP = 36;
const SEALS = { done: "M-4.5 0l3 3.5L4.5-3.5", failed: "M-3.5-3.5l7 7m0-7l-7 7" };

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
  "data-tag": colourOf(tag),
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

/** @param {"done" | "failed"} state */
const seal = (state) =>
  svg(
    "g",
    { class: "trace-seal", transform: "translate(13 -14)" },
    svg("circle", { r: 9.5 }),
    svg("path", { d: SEALS[state] }),
  );

/**
 * Tickets that share a city stand side by side, so that each letter can be read.
 * @param {Board} board
 * @param {number} city
 * @param {Trace} trace
 * @param {Trace[]} traces
 */
function end({ cities }, city, trace, traces) {
  const [{ x, y }, { state = "open", tag }] = [cities[city], trace];
  const sharing = traces.filter(({ a, b }) => [a, b].includes(city));
  const aside = (sharing.indexOf(trace) - (sharing.length - 1) / 2) * LETTER_GAP;
  return svg(
    "g",
    { ...marks("trace-end", trace), transform: `translate(${x} ${y})` },
    svg(
      "g",
      { transform: `translate(${aside})` },
      svg("circle", { class: "trace-glow", r: 28 }),
      svg("circle", { class: "trace-disc", r: 16 }),
      tag !== undefined && svg("text", { class: "trace-letter", dy: "0.35em" }, letterOf(tag)),
      state !== "open" && seal(state),
    ),
  );
}

/** Where two tickets cross, the one that matters more is on top. @param {Trace} trace */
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
      [trace.a, trace.b].map((city) => end(board, city, trace, traces)),
    ),
  ];
}
