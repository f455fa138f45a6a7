/** The small map on a ticket. */

import { svg } from "../../shell/dom.js";
import { loadScenery, smooth } from "./scenery.js";
import { flight } from "./traces.js";

/** @import { Board } from "./types.js" */

/**
 * Six shapes, so a page may hold dozens. It fills the box that CSS gives it.
 * @param {Board} board
 * @param {{a: number, b: number}} ticket
 */
export function thumbnail(board, { a, b }) {
  const { cities, width, height } = board;
  const land = svg("path", { class: "thumbnail-land" });
  loadScenery(board).then((scenery) => {
    land.setAttribute("d", scenery ? smooth(scenery.sketch) : `M0 0H${width}V${height}H0z`);
  });
  const ends = [cities[a], cities[b]];
  return svg(
    "svg",
    {
      class: "map-thumbnail",
      viewBox: `-30 -30 ${width + 60} ${height + 60}`,
      "aria-hidden": true,
    },
    land,
    svg("path", {
      class: "thumbnail-cities",
      d: cities.map(({ x, y }) => `M${x} ${y}h0`).join(""),
    }),
    svg("path", { class: "thumbnail-line", d: flight(cities[a], cities[b]) }),
    ends.map(({ x, y }) => svg("circle", { class: "thumbnail-end", cx: x, cy: y, r: 62 })),
  );
}
