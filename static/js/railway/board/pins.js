/** The pins that stand in the routes of a plan. */

import { svg } from "../../shell/dom.js";

/** @import { Track } from "./track.js" */

/** @param {Track} track @param {boolean} lost */
export function pinNode({ middle }, lost) {
  return svg(
    "g",
    { class: lost ? "pin is-lost" : "pin", transform: `translate(${middle.x} ${middle.y})` },
    svg("path", { class: "pin-body", d: "M0 0L-10.5-16a12.5 12.5 0 1 1 21 0z" }),
    svg("path", { class: "pin-sign", d: lost ? "M-5-28L5-18M5-28L-5-18" : "M0-23h0" }),
  );
}
