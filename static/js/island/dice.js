/** A pair of dice. */

import { el, svg } from "../shell/dom.js";

/** Which of a 3 by 3 grid's cells hold a spot, for each face. */
const SPOTS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face */
function die(face) {
  return svg(
    "svg",
    { class: "island-die", viewBox: "0 0 40 42" },
    svg("rect", { class: "side", y: 2, width: 40, height: 40, rx: 9 }),
    svg("rect", { class: "top", width: 40, height: 38, rx: 9 }),
    SPOTS[face].map((cell) =>
      svg("circle", { cx: 10.5 + (cell % 3) * 9.5, cy: 9.5 + Math.floor(cell / 3) * 9.5, r: 3.7 }),
    ),
  );
}

/** @param {number[]} faces */
export function dice(faces) {
  return el("span", { class: "island-dice", "aria-hidden": true }, faces.map(die));
}
