/** The pictures of a how-to-play page. */

import { el, replace } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @param {...Child} parts */
export const figureRow = (...parts) => el("div", { class: "figure-row" }, ...parts);

/** Draws each into the elements with its name as `data-figure`. @param {Record<string, () => Child>} figures */
export function drawFigures(figures) {
  for (const [name, draw] of Object.entries(figures)) {
    for (const figure of document.querySelectorAll(`[data-figure="${name}"]`)) {
      replace(figure, draw());
    }
  }
}
